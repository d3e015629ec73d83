"""What a balance can't cover of a fine is withheld from the club's next income."""

import pytest

from engine.journal import WITHHELD
from engine.market import trades
from engine.market.projection import project
from engine.market.rules import Expected
from engine.season.participation import take_back_bonuses
from tests.engine.markets import manager_game, mswl_game, trade

both_games = pytest.mark.parametrize("make", [mswl_game, manager_game])


def lines(game):
    return [(each.amount, each.balance, each.debt_change) for each in game.journal.entries]


@both_games
def test_the_rest_of_a_fine_is_withheld_from_each_income_until_it_is_paid(make):
    game = make()
    club = game.clubs[1]
    game.fine(club, 1150, "k", "Late")
    game.credit(club, 100, "k", "Gate")
    game.credit(club, 100, "k", "Gate")
    game.credit(club, 100, "k", "Gate")
    assert lines(game) == [
        (-1000, 0, 150),
        *((100, 100, 0), (-100, 0, -100)),
        *((100, 100, 0), (-50, 50, -50)),
        (100, 150, 0),
    ]
    assert club.debt("k") == 0


@both_games
def test_a_fine_on_an_empty_balance_is_in_the_ledger_and_is_owed_in_its_own_currency(make):
    game = make()
    club = game.clubs[1]
    club.balances["CP"] = 0
    game.fine(club, 5, "CP", "Late")
    game.credit(club, 100, "k", "Gate")
    assert lines(game) == [(0, 0, 5), (100, 1100, 0)]
    assert game.journal.entries[0].fine


@both_games
def test_pay_for_removed_posts_is_owed_too(make):
    game = make()
    take_back_bonuses(game, {1: 1020})
    assert (game.clubs[1].debt("k"), game.journal.entries[0].fine) == (20, False)


def test_a_debt_is_paid_before_robin_hood_looks_at_the_balance():
    game = manager_game()
    club = game.clubs[1]
    game.fine(club, 25, "CP", "Late")
    game.clubs[2].balances["CP"] = 80
    deal = trades.make(game, trade({}, {"cps": 77}), (0, 3080))
    assert (club.balance("CP"), club.debt("CP"), deal.arrived[0].cps) == (70, 0, 75)


@both_games
def test_the_projection_withholds_the_debt(make):
    game = make()
    game.fine(game.clubs[1], 1150, "k", "Late")
    gates = [Expected(session=n, amount=100, reason="Gate") for n in (3, 4, 5)]
    rows = [(row.expected.reason, row.balance) for row in project(game, game.clubs[1], gates)]
    assert rows == [("Gate", 100), (WITHHELD, 0), ("Gate", 100), (WITHHELD, 50), ("Gate", 150)]
