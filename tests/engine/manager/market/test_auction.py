from dataclasses import replace

import pytest

from engine.dice import Dice
from engine.manager.market.auction import check_bids, edit_lot, open_auction, run_auction
from engine.market.lots import Bid, LotEdit
from engine.problems import Refused
from tests.engine.markets import (
    add_lot,
    bids,
    errors,
    manager_game,
    outcomes,
    resize,
    verdicts,
    warnings,
)


@pytest.fixture
def game():
    game = manager_game()
    add_lot(game, name="Pike")
    return game


def test_250_against_150_pays_151(game):
    run_auction(game, bids(150, 250), "seed")
    assert outcomes(game) == [(2, 151)]


def test_a_lone_bid_of_1000_pays_1(game):
    run_auction(game, bids(1000), "seed")
    assert outcomes(game) == [(1, 1)]


def test_faq_1_a_bid_of_500_from_a_bank_of_450_counts_as_450(game):
    game.clubs[1].balances["k"] = 450
    run_auction(game, bids(500), "seed")
    assert game.journal.sales[0].bids[0].counted == 450


def test_faq_2_the_second_bid_is_cut_before_it_sets_the_price(game):
    game.clubs[2].balances["k"] = 300
    run_auction(game, bids(800, 700, 100), "seed")
    assert outcomes(game) == [(1, 301)]


def test_faq_3_a_bid_of_300_from_a_bank_of_200_beats_100_for_101(game):
    game.clubs[1].balances["k"] = 200
    run_auction(game, bids(300, 100), "seed")
    assert outcomes(game) == [(1, 101)]


def test_the_winner_names_the_player_and_he_is_embargoed_for_ten_matches(game):
    run_auction(game, {1: [Bid(lot=1, amount=5, name=" Al  Smith ")]}, "seed")
    player = game.clubs[1].players[-1]
    assert (player.name, player.embargo) == ("Al Smith", 10)
    assert game.journal.entries[0].reason == "Auction: Al Smith"


@pytest.mark.parametrize("name", ["", "  ", "Pike"])
def test_the_winner_may_keep_the_generated_name(game, name):
    run_auction(game, {1: [Bid(lot=1, amount=5, name=name)]}, "seed")
    assert game.clubs[1].players[-1].name == "Pike"


def test_a_second_smith_is_not_won(game):
    add_lot(game)
    sent = [Bid(lot=1, amount=50, name="Smith"), Bid(lot=2, amount=50, name="SMITH")]
    assert warnings(check_bids(game, 1, sent)).startswith("1.name: An earlier bid")
    run_auction(game, {1: sent, 2: [Bid(lot=2, amount=9)]}, "seed")
    assert outcomes(game) == [(1, 1), (2, 1)]
    assert verdicts(game, 1)[1] == "Void. There is already a player called SMITH."


@pytest.mark.parametrize("name", ["X", "Player 1", "A name of twenty chs"])
def test_a_name_that_is_taken_or_the_wrong_length_is_refused(game, name):
    assert errors(check_bids(game, 1, [Bid(lot=1, amount=5, name=name)])).startswith("0.name: ")


def test_26_players_at_the_start_of_a_lot_disqualify_any_bid(game):
    resize(game, 1, 25)
    add_lot(game)
    add_lot(game, cps=2)
    run_auction(game, {1: [Bid(lot=lot, amount=50) for lot in (1, 2, 3)]}, "seed")
    assert outcomes(game) == [(1, 1), (None, None), (None, None)]


def test_a_bid_for_a_sixth_multi_position_player_is_void(game):
    for player in game.clubs[1].players[:5]:
        player.position = "DM"
    add_lot(game, position="UT")
    sent = [Bid(lot=1, amount=50), Bid(lot=2, amount=50)]
    assert warnings(check_bids(game, 1, sent)).startswith("1.lot: United has 5 multi-position")
    run_auction(game, {1: sent}, "seed")
    assert outcomes(game) == [(1, 1), (None, None)]


def test_cps_won_above_70_are_warned_of_and_lost(game):
    game.clubs[1].balances["CP"] = 68
    sent = [Bid(lot=add_lot(game, cps=5).number, amount=50)]
    assert "could lose 3 CPs" in warnings(check_bids(game, 1, sent))
    run_auction(game, {1: sent}, "seed")
    assert [(e.currency, e.amount) for e in game.journal.entries] == [
        ("k", -1),
        ("CP", 5),
        ("CP", -3),
    ]


def test_36_clubs_get_12_players_and_two_lots_of_cps_from_the_tables():
    game = manager_game(size=0)
    game.clubs = {n: replace(game.clubs[1], number=n) for n in range(1, 37)}
    players, dice = [], Dice("seed")
    for _ in range(150):
        open_auction(game, dice)
        assert [bool(lot.cps) for lot in game.lots] == [False] * 12 + [True] * 2
        players += [lot.player for lot in game.lots[:12]]
        game.lots.clear()
    spans = {1: (8, 13), 2: (11, 17)} | {n: (13, 21 if n < 7 else 23) for n in range(3, 10)}
    assert {(p.age, p.skill) for p in players} == {
        (age, skill) for age, (low, high) in spans.items() for skill in range(low, high + 1)
    }
    assert sum(p.is_multi_position for p in players) / 1800 == pytest.approx(0.2, abs=0.03)


def test_the_gm_edits_a_player_or_the_cps_within_range(game):
    cps = add_lot(game, cps=2)
    edit_lot(game, 1, LotEdit(position="UT", age=9, skill=23))
    edit_lot(game, 2, LotEdit(cps=6))
    assert (game.lots[0].player.position, game.lots[0].player.skill, cps.cps) == ("UT", 23, 6)
    for lot, edit in ((1, LotEdit(age=10)), (2, LotEdit(skill=9)), (3, LotEdit(cps=1))):
        with pytest.raises(Refused):
            edit_lot(game, lot, edit)
