from collections import Counter

import pytest

from engine.dice import Dice
from engine.market.lots import Bid, LotEdit
from engine.mswl.clubs import APP
from engine.mswl.market.auction import check_bids, edit_lot, open_auction, run_auction
from engine.problems import Refused
from tests.engine.markets import (
    add_lot,
    bids,
    errors,
    mswl_game,
    outcomes,
    resize,
    verdicts,
    warnings,
)


def rolled(*numbers):
    """The player that three random numbers from 1 to 100 give."""
    game, dice = mswl_game(size=0), Dice("unused")
    dice.random = iter((number - 0.5) / 100 for number in numbers).__next__
    open_auction(game, 1, dice)
    return game.lots[0].player


def test_the_rulebooks_rolls_of_18_63_and_41_give_a_iii_11_defender():
    player = rolled(18, 63, 41)
    assert (player.position, player.age, player.skill) == ("Df", 3, 11)


@pytest.mark.parametrize(
    ("position", "rolls"),
    [("Gk", (1, 10)), ("Sw", (11, 16)), ("Df", (17, 44)), ("Mf", (45, 72)), ("Fw", (73, 100))],
)
def test_the_table_of_types(position, rolls):
    assert {rolled(roll, 1, 1).position for roll in rolls} == {position}


@pytest.mark.parametrize(
    ("age", "rolls", "skills"),
    [
        (APP, (1, 10), (4, 5, 6, 7)),
        (1, (11, 35), (8, 9, 10, 11)),
        (2, (36, 60), (11, 12, 13, 14)),
        (3, (61, 80), (10, 11, 12, 13)),
        (4, (81, 100), (9, 10, 11, 12)),
    ],
)
def test_the_table_of_ages_and_skills(age, rolls, skills):
    for column, skill in zip(((1, 20), (21, 55), (56, 85), (86, 100)), skills, strict=True):
        players = [rolled(1, first, second) for first in rolls for second in column]
        assert {(p.age, p.skill, p.fitness) for p in players} == {(age, skill, 0 if age else 2)}


def test_lots_are_numbered_dearest_first_with_their_values_as_reserves():
    game = mswl_game()
    open_auction(game, 10, Dice("seed"))
    reserves = [lot.reserve for lot in game.lots]
    assert [(lot.number, lot.session) for lot in game.lots] == [(n, 3) for n in range(1, 11)]
    assert reserves == sorted(reserves, reverse=True)
    assert reserves == [(7 - lot.player.age) * (lot.player.skill - 2) * 10 for lot in game.lots]
    assert max(Counter(player.name for player in game.everyone()).values()) == 1


def test_united_bid_456_against_citys_123_and_pay_124():
    game = mswl_game()
    add_lot(game, reserve=100)
    run_auction(game, bids(456, 123), "seed")
    assert outcomes(game) == [(1, 124)]


def test_the_only_valid_bid_pays_the_reserve():
    game = mswl_game()
    add_lot(game, reserve=400)
    run_auction(game, bids(900, 399), "seed")
    assert outcomes(game) == [(1, 400)]
    assert verdicts(game)[2] == "Void. 399k is under the reserve of 400k."


def test_the_third_tie_break_is_the_lower_average_of_the_top_eleven():
    game = mswl_game()
    add_lot(game)
    game.clubs[1].players[0].skill = 11
    for player in game.clubs[1].players[11:]:
        player.skill = 2
    run_auction(game, bids(200, 200), "seed")
    assert outcomes(game) == [(2, 200)]
    assert "lower average skill" in verdicts(game)[1]


def test_a_squad_that_reaches_30_bids_no_more():
    game = mswl_game()
    resize(game, 1, 29)
    sent = [Bid(lot=add_lot(game).number, amount=100) for _ in range(2)]
    assert warnings(check_bids(game, 1, sent)).startswith("1.lot: This bid will be void if")
    run_auction(game, {1: sent}, "seed")
    assert outcomes(game) == [(1, 1), (None, None)]
    assert verdicts(game, 1)[1] == "Void. The squad already had 30 players."


def test_a_bidder_cannot_name_a_player():
    game = mswl_game()
    add_lot(game)
    assert "never changes" in errors(check_bids(game, 1, [Bid(lot=1, amount=9, name="Pike")]))


def test_an_edited_lot_gets_a_new_reserve_and_its_place_in_the_order():
    game = mswl_game()
    add_lot(game, reserve=400)
    add_lot(game, reserve=400, name="Pike")
    edit_lot(game, 2, LotEdit(position="Gk", age=APP, skill=9))
    first = game.lots[0]
    assert (first.number, first.reserve) == (1, 490)
    assert (first.player.name, first.player.position, first.player.fitness) == ("Pike", "Gk", 2)


@pytest.mark.parametrize(
    ("edit", "why"),
    [
        (LotEdit(age=1, skill=18), "skill: Choose from 2 to 17"),
        (LotEdit(skill=9.0), "skill: Choose from 2 to 17"),
        (LotEdit(position="WG"), "position: Choose from Gk, Sw, Df, Mf, Fw"),
        (LotEdit(age=-1), "age: "),
        (LotEdit(cps=3), "cps: "),
    ],
)
def test_an_edit_outside_the_ranges_changes_nothing(edit, why):
    game = mswl_game()
    add_lot(game)
    before = game.copy()
    with pytest.raises(Refused, match=why):
        edit_lot(game, 1, edit)
    assert game == before
