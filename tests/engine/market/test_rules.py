"""Random bids, trades, reversals, releases and runs make and lose nothing outside the rules."""

from collections import Counter
from random import Random

import pytest

from engine.dice import Dice
from engine.inputs import Inputs, Size
from engine.manager import rulebook as manager_rulebook
from engine.manager.market import auction as manager_auction
from engine.manager.market import rules as manager
from engine.market.lots import Bid
from engine.market.trades import Share, Trade
from engine.mswl import rulebook as mswl_rulebook
from engine.mswl.market import auction as mswl_auction
from engine.mswl.market import rules as mswl
from engine.problems import Refused
from tests.engine.markets import manager_game, mswl_game


def holdings(game):
    return Counter(
        {(c.number, money): held for c in game.clubs.values() for money, held in c.balances.items()}
    )


def numbers(people):
    return sorted(person.number for person in people)


def random_bids(game, random):
    return {
        club: [
            Bid(lot=lot.number, amount=lot.reserve + random.choice([-1, 0, 5, 5, 300, 9000]))
            for lot in game.lots
            if random.random() < 0.4
        ]
        for club in game.clubs
    }


def random_share(game, random, market):
    club = random.choice(list(game.clubs.values()))
    source = club.players if random.random() < 0.9 else game.everyone()
    return Share(
        club=club.number,
        players=tuple(p.number for p in random.choices(source, k=random.randrange(3))),
        cash=random.choice([0, 0, 0, 10, 10, 200, club.cash, club.cash, -1]),
        cps=random.choice([0, 0, 3, 20]) if "CP" in market.CURRENCIES else 0,
    )


def random_move(game, random, market, deals):
    """Try one move. Returns its kind, having checked what it did to the game's totals."""
    before, seen = game.copy(), len(game.journal.entries)
    kind, income = random.choice(["trade", "trade", "reversal", "parting"]), 0
    try:
        if kind == "parting":
            club = random.choice(list(game.clubs.values()))
            player = random.choice(club.players).number
            income = market.parting(game, club.number, player).price
            market.let_go(game, club.number, player)
        elif kind == "reversal" and deals:
            market.reverse_trade(game, deals[-1])
            deal = deals.pop()
            # What Robin Hood took from the trade comes back.
            income = sum(s.cash for _, s, _ in deal.trade.sides()) - sum(
                s.cash for s in deal.arrived
            )
        else:
            kind = "trade"
            gives, gets = (random_share(game, random, market) for _ in range(2))
            offer = Trade(number=1, season=game.season, proposer=gives, partner=gets)
            deals.append(market.make_trade(game, offer, None))
    except Refused:
        assert game == before
        assert len(game.journal.entries) == seen
        return "refusal"
    taken = Counter()
    for entry in game.journal.entries[seen:]:
        if entry.reason.startswith("Robin Hood"):
            taken[entry.currency] += entry.amount
    assert total(game, "k") == total(before, "k") + income + taken["k"]
    if kind != "reversal":
        assert total(game, "CP") == total(before, "CP") + taken["CP"]
    return kind


def total(game, currency):
    return sum(club.balance(currency) for club in game.clubs.values())


def assert_explained(game, opening):
    """The ledger, replayed from the opening balances, gives each balance."""
    for entry in game.journal.entries:
        opening[entry.club, entry.currency] += entry.amount
        assert opening[entry.club, entry.currency] == entry.balance >= 0
    assert opening == holdings(game)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("build", "market", "auction", "count", "sizes"),
    [
        (mswl_game, mswl, mswl_auction, [4], range(18, 31)),
        (manager_game, manager, manager_auction, [], range(21, 27)),
    ],
    ids=["mswl", "manager"],
)
def test_the_market_alone_makes_and_loses_nothing(seed, build, market, auction, count, sizes):
    game, random, deals, kinds = build(), Random(seed), [], Counter()
    game.clubs[1].balances["k"] = 3900
    opening = holdings(game)
    for turn in range(6):
        auction.open_auction(game, *count, Dice(seed, turn))
        kinds.update(random_move(game, random, market, deals) for _ in range(25))
        cash, sold = total(game, "k"), len(game.journal.sales)
        auction.run_auction(game, random_bids(game, random), str(seed))
        sales = [sale for sale in game.journal.sales[sold:] if sale.winner]
        assert total(game, "k") == cash - sum(sale.price for sale in sales)
        assert all(sale.lot.reserve <= sale.price <= sale.bids[0].counted for sale in sales)
        assert all(len(club.players) in sizes for club in game.clubs.values())
    assert kinds.keys() == {"trade", "reversal", "parting", "refusal"}
    assert_explained(game, opening)
    ever = list(range(1, game.last_numbers["player"] + 1))
    assert numbers(game.everyone() + game.journal.departed) == ever


@pytest.mark.parametrize("rulebook", [mswl_rulebook, manager_rulebook], ids=["mswl", "manager"])
def test_a_season_of_random_dealing_makes_and_loses_nothing(rulebook):
    random, deals, kinds, prices = Random(1), [], Counter(), []
    game = rulebook.new_game(Size(divisions=1, clubs=8), "seed").copy()
    for club in list(game.clubs.values())[:4]:
        club.seat = "manager"
    while game.season == 1 or game.session.number < 2:
        game = game.copy()
        opening, people = holdings(game), numbers(game.everyone())
        kinds.update(random_move(game, random, rulebook.market, deals) for _ in range(6))
        assert_explained(game, opening)
        assert numbers(game.everyone() + game.journal.departed) == people

        opening, people = holdings(game), numbers(game.everyone())
        last = game.last_numbers["player"]
        managed = [club.number for club in game.clubs.values() if club.seat == "manager"]
        bids = random_bids(game, random)
        inputs = Inputs(
            orders={n: rulebook.suggest_orders(game, n, game.session.number) for n in managed},
            bids={n: bids[n] for n in managed},
        )
        game = rulebook.resolve(game, inputs, str(random.random()))
        assert_explained(game, opening)
        accounted = numbers(game.everyone() + game.journal.departed)
        assert len(set(accounted)) == len(accounted)
        assert [number for number in accounted if number <= last] == people
        assert rulebook.audit(game) == []
        prices += [sale.price for sale in game.journal.sales if sale.winner in managed]
    assert prices
    assert kinds.keys() == {"trade", "reversal", "parting", "refusal"}
