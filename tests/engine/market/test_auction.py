"""What the auction does alike in both games."""

from dataclasses import replace

import pytest

from engine.manager.market import auction as manager
from engine.market.lots import Bid, Sale, similar
from engine.mswl.market import auction as mswl
from tests.engine.markets import (
    add_lot,
    beat,
    bids,
    computer_bids,
    errors,
    manager_game,
    mswl_game,
    outcomes,
    verdicts,
    warnings,
)


@pytest.fixture(params=[(mswl, mswl_game), (manager, manager_game)], ids=["mswl", "manager"])
def setup(request):
    rules, build = request.param
    game = build()
    add_lot(game, reserve=50, name="Pike")
    return rules, game


def test_the_winner_pays_and_gets_the_player_and_it_is_all_recorded(setup):
    rules, game = setup
    pike = game.lots[0].player
    rules.run_auction(game, bids(300, 200), "seed")
    assert game.lots == []
    assert game.clubs[1].player(pike.number) is pike
    assert [club.cash for club in game.clubs.values()] == [799, 1000, 1000, 1000]
    (entry,) = game.journal.entries
    assert (entry.amount, entry.reason, entry.cause) == (-201, "Auction: Pike", ("lot", 1))
    (move,) = game.journal.transfers
    assert (move.kind, move.player, move.buyer, move.price) == ("auction", pike.number, 1, 201)
    assert verdicts(game) == {
        1: "Won for 201k, 1k above the next valid bid.",
        2: "Outbid by a bid of 300k.",
    }


def test_a_sale_remembers_the_player_as_he_was(setup):
    rules, game = setup
    rules.run_auction(game, bids(300), "seed")
    game.clubs[1].players[-1].skill += 1
    assert game.journal.sales[0].lot.player.skill == 10


def test_an_unsold_player_leaves_the_game(setup):
    rules, game = setup
    pike = game.lots[0].player
    rules.run_auction(game, {}, "seed")
    assert outcomes(game) == [(None, None)]
    assert game.journal.departed == [pike]
    assert pike not in game.everyone()


def test_a_purchase_cuts_the_buyers_later_bids(setup):
    rules, game = setup
    add_lot(game)
    both = [Bid(lot=2, amount=900), Bid(lot=1, amount=900)]
    rules.run_auction(game, {1: both, 2: [Bid(lot=1, amount=599), Bid(lot=2, amount=500)]}, "seed")
    assert outcomes(game) == [(1, 600), (2, 401)]
    assert verdicts(game, 1)[1] == "Cut to the club's balance of 400k. Outbid by a bid of 500k."


def test_a_tie_after_the_cut_goes_to_the_lower_division_for_the_amount_bid(setup):
    rules, game = setup
    beat(game, "division-2", 3, 4)
    rules.run_auction(game, bids(5000, None, 1000), "seed")
    assert outcomes(game) == [(3, 1000)]
    assert "went to the club in the lower division" in verdicts(game)[1]


def test_a_tie_within_a_division_goes_to_fewer_league_points_and_cups_do_not_count(setup):
    rules, game = setup
    beat(game, "division-1", 1, 2)
    beat(game, "cup", 2, 1)
    beat(game, "cup", 2, 1)
    rules.run_auction(game, bids(200, 200), "seed")
    assert outcomes(game) == [(2, 200)]
    assert "with fewer league points" in verdicts(game)[1]


def test_a_last_tie_is_drawn_from_the_seed_whatever_order_the_bids_came_in(setup):
    rules, game = setup

    def winner(sent, seed):
        twin = game.copy()
        rules.run_auction(twin, sent, str(seed))
        assert "settled by a draw" in verdicts(twin)[1]
        return outcomes(twin)[0][0]

    winners = [winner(bids(200, 200), seed) for seed in range(12)]
    assert set(winners) == {1, 2}
    assert winners == [winner(dict(reversed(bids(200, 200).items())), seed) for seed in range(12)]


@pytest.mark.parametrize("amount", [-5, 49, 60.5, True, 10**12])
def test_a_bad_amount_is_refused_by_the_check_and_void_at_the_run(setup, amount):
    rules, game = setup
    assert errors(rules.check_bids(game, 1, bids(amount)[1])).startswith("0.amount: ")
    rules.run_auction(game, bids(amount, 70), "seed")
    assert outcomes(game) == [(2, 50)]
    assert verdicts(game)[1].startswith("Void. ")


def test_a_bid_cut_below_the_reserve_is_void(setup):
    rules, game = setup
    game.clubs[1].balances["k"] = 49
    assert "void unless it can pay" in warnings(rules.check_bids(game, 1, bids(500)[1]))
    rules.run_auction(game, bids(500), "seed")
    assert verdicts(game) == {1: "Void. The club's balance of 49k is under the reserve of 50k."}


def test_a_club_bids_once_a_lot_and_only_for_lots_on_sale(setup):
    rules, game = setup
    sent = [Bid(lot=1, amount=60), Bid(lot=1, amount=90), Bid(lot=9, amount=90)]
    assert errors(rules.check_bids(game, 1, sent)) == (
        "1.lot: A club may bid only once for Pike. | 2.lot: Lot 9 is not in this session's auction."
    )
    rules.run_auction(game, {1: sent}, "seed")
    assert outcomes(game) == [(1, 50)]


def test_a_flood_of_bids_is_refused(setup):
    rules, game = setup
    assert "at most 1,000 bids" in errors(rules.check_bids(game, 1, bids(60)[1] * 1001))


def test_a_non_league_club_never_bids(setup):
    rules, game = setup
    game.clubs[1].seat = "non-league"
    rules.run_auction(game, bids(500), "seed")
    assert outcomes(game) == [(None, None)]


def test_bids_beyond_the_balance_are_legal_but_warned_of(setup):
    rules, game = setup
    add_lot(game)
    assert rules.check_bids(game, 1, bids(1000)[1]) == []
    assert "will be cut" in warnings(rules.check_bids(game, 1, bids(1001)[1]))
    (problem,) = rules.check_bids(game, 1, [Bid(lot=2, amount=600), Bid(lot=1, amount=600)])
    assert (problem.field, problem.warning) == ("0.amount", True)
    assert "total 1,200k" in problem.message


def test_similar_lots_are_sold_ones_in_the_same_position_closest_first():
    game = manager_game()
    lot, cps = add_lot(game, age=3, skill=15), add_lot(game, cps=3)
    near, same, *others = [
        Sale(lot=add_lot(game, **fields), winner=1, price=5, bids=())
        for fields in (
            {"age": 4, "skill": 14},
            {"age": 3, "skill": 15},
            {"age": 3, "skill": 15, "position": "FW"},
            {"age": 3, "skill": 18},
            {"cps": 5},
        )
    ]
    past = [near, same, replace(same, winner=None, price=None), *others]
    assert similar(lot, past) == [same, near]
    assert similar(cps, past) == others[-1:]


@pytest.mark.parametrize(
    ("make", "cash", "reserve"),
    [(mswl_game, 1000, 950), (manager_game, 2050, 1)],
)
def test_a_computer_bid_that_meets_the_clubs_limit_cannot_be_worked_out(make, cash, reserve):
    """It can spare 50k over the reserve, or over next season's CPs, and he is worth far more."""
    game = make()
    game.clubs[1].balances["k"] = cash
    add_lot(game, reserve, skill=17)
    amounts = {computer_bids(game, str(seed))[1][0].amount for seed in range(20)}
    assert len(amounts) > 5
    assert max(amounts) <= reserve + 50
