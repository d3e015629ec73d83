"""What a trade does alike in both games."""

from dataclasses import replace
from datetime import timedelta

import pytest
from pydantic import TypeAdapter

from engine.inputs import Inputs, Size
from engine.manager.market import rules as manager
from engine.market.trade_checks import why_lapsed
from engine.market.trades import Deal
from engine.mswl.market import rules as mswl
from engine.problems import Refused
from engine.rulebooks import RULEBOOKS
from tests.engine.markets import errors, manager_game, mswl_game, trade, warnings

SALE = trade({"players": (1,)}, {"cash": 200})


@pytest.fixture(params=[(mswl, mswl_game), (manager, manager_game)], ids=["mswl", "manager"])
def setup(request):
    rules, build = request.param
    return rules, build()


def test_a_trade_moves_the_player_and_the_money_and_records_both(setup):
    rules, game = setup
    assert rules.check_trade(game, SALE) == []
    rules.make_trade(game, SALE, None)
    assert game.clubs[1].player(1) is None
    assert game.clubs[2].players[0].number == 1
    assert [(e.club, e.amount, e.balance, e.reason, e.cause) for e in game.journal.entries] == [
        (2, -200, 800, "Trade with United", ("trade", 7)),
        (1, 200, 1200, "Trade with City", ("trade", 7)),
    ]
    (move,) = game.journal.transfers
    assert (move.kind, move.seller, move.buyer, move.price) == ("trade", 1, 2, 200)
    assert game.journal.notices[0].text.startswith("Trade: United sent Player 1 to City for 200k.")


@pytest.mark.parametrize(
    ("offer", "why"),
    [
        (trade({"players": (1,)}, {"cash": -1}), "partner.cash: Give a whole number"),
        (trade({"players": (1,)}, {"cash": 1.5}), "partner.cash: Give a whole number"),
        (trade({"players": (1,)}, {"cash": 10**30}), "partner.cash: Give a whole number"),
        (trade({"players": (1,)}, {"cash": 1001}), "City has 1,000k, so can't give 1,001k"),
        (trade({"players": (50,)}, {"cash": 1}), "Player 50 is not a player at United"),
        (trade({"players": (999,)}, {"cash": 1}), "Someone in this trade is not a player"),
        (trade({"staff": (1,)}, {"cash": 1}), "Player 1 is not on the staff at United"),
        (trade({"players": (1, 1)}, {"cash": 1}), "Player 1 is in this trade more than once"),
        (trade({"players": (1,) * 101}, {"cash": 1}), "at most 100 people"),
        (trade({"players": (1, 2, 3)}, {"cash": 1}), "must keep at least"),
        (trade({}, {}), "nothing in this trade"),
        (trade({"cash": 1}, {}, partner=1), "with itself"),
        (trade({"cash": 1}, {}, partner=9), "no club 9"),
        (replace(SALE, season=1), "season 1, which is over"),
    ],
)
def test_a_bad_trade_says_why_and_changes_nothing(setup, offer, why):
    rules, game = setup
    before = game.copy()
    assert why in errors(rules.check_trade(game, offer))
    with pytest.raises(Refused, match=why):
        rules.make_trade(game, offer, None)
    assert (game, game.journal) == (before, before.journal)


def test_a_player_promised_to_two_clubs_goes_only_to_the_first(setup):
    rules, game = setup
    rules.make_trade(game, SALE, None)
    for again in (SALE, trade({"players": (1,)}, {"cash": 300}, partner=3)):
        with pytest.raises(Refused, match="Player 1 is not a player at United"):
            rules.make_trade(game, again, None)


def test_a_player_cannot_return_in_the_same_season_even_by_way_of_a_third_club(setup):
    rules, game = setup
    pike = game.clubs[1].players[0]
    for offer in (SALE, trade({"players": (1,)}, {"cash": 9}, 2, 3)):
        rules.make_trade(game, offer, None)
        pike.embargo = 0
    back = trade({"players": (1,)}, {"cash": 9}, 3, 1)
    assert "would be a loan" in errors(rules.check_trade(game, back))


def test_a_gift_is_allowed_with_a_warning_against_loans(setup):
    rules, game = setup
    problems = rules.check_trade(game, trade({"cash": 100}, {}))
    assert not errors(problems)
    assert "United gets nothing in return" in warnings(problems)


def test_a_non_league_club_never_trades(setup):
    rules, game = setup
    game.clubs[2].seat = "non-league"
    assert "never trades" in rules.why_not_partners(game, 1, 2)
    assert "never trades" in errors(rules.check_trade(game, SALE))


def test_the_deadline_stops_trades_but_not_the_gms_reversal(setup):
    rules, game = setup
    deal = rules.make_trade(game, SALE, None)
    game.transfers_open = False
    with pytest.raises(Refused, match="deadline has passed"):
        rules.make_trade(game, trade({"players": (2,)}, {"cash": 1}), timedelta(days=6))
    rules.reverse_trade(game, deal)
    assert game.clubs[1].player(1)


def test_a_reversal_from_json_puts_everything_back(setup):
    rules, game = setup
    before = game.copy()
    theirs = game.clubs[2].players[0].number
    offer = trade({"players": (1, 2), "cash": 5}, {"players": (theirs,), "cash": 300})
    adapter = TypeAdapter(Deal)
    stored = adapter.dump_json(rules.make_trade(game, offer, None))
    rules.reverse_trade(game, adapter.validate_json(stored))
    assert game == before


def test_a_reversal_is_refused_once_the_money_is_spent(setup):
    rules, game = setup
    deal = rules.make_trade(game, SALE, None)
    game.debit(game.clubs[1], 1100, "k", "Spent")
    before = game.copy()
    with pytest.raises(Refused, match="United has 100k, so can't give 200k"):
        rules.reverse_trade(game, deal)
    assert game == before


def test_a_club_cannot_let_another_clubs_player_go(setup):
    rules, game = setup
    for action in (rules.parting, rules.let_go):
        with pytest.raises(Refused, match="not at City"):
            action(game, 2, 1)


def test_an_offer_lapses_with_its_season_or_its_player_but_not_for_want_of_cash(setup):
    rules, game = setup
    assert why_lapsed(game, trade({"players": (1,)}, {"cash": 5000})) is None
    assert "purged" in why_lapsed(game, replace(SALE, season=game.season - 1))
    rules.make_trade(game, SALE, None)
    assert why_lapsed(game, SALE) == "Player 1 is not a player at United."


@pytest.mark.parametrize(("rules", "session"), [("mswl", 13), ("manager", 9)])
def test_a_trade_in_the_close_season_is_no_way_to_lend_a_player_for_the_next(rules, session):
    rulebook = RULEBOOKS[rules]
    game = rulebook.new_game(Size(divisions=1, clubs=4), "seed")
    for club in game.clubs.values():
        club.seat = "vacant" if club.division else club.seat
    while game.session.number < session:
        game = rulebook.resolve(game, Inputs(), "seed")
    ours, theirs = (min(game.clubs[n].players, key=lambda p: abs(p.age - 2)) for n in (1, 3))
    for club in game.clubs.values():
        club.rivals = []
    out = trade({"players": (ours.number,)}, {"players": (theirs.number,)}, 1, 3)
    rulebook.market.make_trade(game, replace(out, season=1), None)
    game = rulebook.resolve(game, Inputs(), "seed")
    back = trade({"players": (theirs.number,)}, {"players": (ours.number,)}, 1, 3)
    assert errors(rulebook.market.check_trade(game, back)).count("would be a loan") == 2
