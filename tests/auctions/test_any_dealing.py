"""Random managers and a random GM, through the services and real runs."""

import random
from collections import Counter
from contextlib import suppress

import pytest
from django.db.models import Sum
from django.utils import timezone

from auctions import deals, offers, releases
from auctions.bids import open_lots
from engine.problems import Refused
from gamemaster.audit import audit
from tests.games import undo_last
from tests.market import accept, bid, now, offer, play

pytestmark = pytest.mark.both_databases  # In both rule sets, which store different details.


def holdings(game):
    totals = dict(game.accounts.values_list("currency").annotate(Sum("balance")))
    return Counter(totals), set(game.players.exclude(club=None).values_list("number", flat=True))


def random_share(dice, club):
    numbers = list(club.players.filter(status="player").values_list("number", flat=True))
    return {
        "players": tuple(dice.sample(numbers, dice.choice([0, 1, 1, 2]))),
        "cash": dice.choice([0, 0, 30, 250, 900]),
        "cps": dice.choice([0, 0, 0, 0, 2]),
    }


def random_move(dice, game, clubs, gm):
    club, other = dice.sample(clubs, 2)
    waiting, made = list(offers.offers_awaiting(club)), list(game.offers.filter(status="done"))
    roll = dice.random()
    if waiting and roll < 0.7:
        accept(club, dice.choice(waiting))
    elif made and roll > 0.95:
        deals.reverse(game, dice.choice(made).number, "At random", gm)
    elif roll > 0.9:
        player = dice.choice(list(club.players.all()))
        releases.let_go(club, *now(game).values(), player.number, arrived=timezone.now())
    elif roll > 0.75:
        bid(club, {lot.number: lot.reserve + dice.randrange(900) for lot in open_lots(game)[:3]})
    else:
        offer(club, other, random_share(dice, club), random_share(dice, other))


@pytest.mark.slow
def test_dealing_makes_and_loses_no_money_cp_or_player(game, club, rival, third, gm, traders):
    dice = random.Random(7)
    for turn in range(8):
        for _ in range(16):
            money, people = holdings(game)
            entry, transfer = game.entries.last(), game.transfers.last()
            with suppress(Refused):
                random_move(dice, game, [club, rival, third], gm)
            # Only the non-league and Robin Hood stand outside the clubs.
            for row in game.entries.filter(pk__gt=entry.pk):
                if row.reason.startswith(("Non-league sale", "Robin Hood")):
                    money[row.currency] += row.amount
            gone = game.transfers.filter(pk__gt=transfer.pk if transfer else 0, buyer=None)
            assert holdings(game) == (money, people - {each.player.number for each in gone})
        before = holdings(game)
        play(game)
        if turn == 3:
            undo_last(game)
            assert holdings(game) == before

    for sale in game.sales.exclude(winner=None):
        paid = game.entries.filter(cause_kind="lot", cause_key=sale.lot.number, currency="k").get()
        assert (paid.club, paid.amount) == (sale.winner, -sale.price)
    last_moves = {each.player: each.buyer for each in game.transfers.all()}
    assert all(p.club == buyer for p, buyer in last_moves.items() if p.status != "gone")
    assert game.offers.filter(status="done").count() >= 3
    assert game.sales.filter(winner__in=[club, rival, third]).exists()
    assert audit(game).faults == []
