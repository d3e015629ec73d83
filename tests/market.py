"""Dealing in the market, for tests."""

import html

from django.utils import timezone
from django.utils.html import strip_tags

from auctions import deals
from auctions.bids import latest_bids, open_lots, send_bids
from auctions.moves import edit_state
from auctions.proposals import propose
from auctions.state import load_state
from engine.dice import Dice
from engine.manager.market.non_league import sign_from_non_league
from engine.market.lots import Bid
from engine.market.trades import Share
from gamemaster.controls import advance, pause
from matches.orders import read_orders


def page_text(response):
    """A page's text, with its entities read and its spacing evened out."""
    return " ".join(html.unescape(strip_tags(response.text)).split())


def now(game):
    return {"season": game.open_session.season, "session": game.open_session.number}


def play(game, sessions=1):
    """Leaves the game paused, so that no trade block depends on today's date."""
    for _ in range(sessions):
        advance(game)
    pause(game)


def play_to_auction(game):
    while not open_lots(game):
        play(game)
    return list(open_lots(game))


def balance(club, currency="k"):
    return club.accounts.get(currency=currency).balance


def set_balance(club, amount, currency="k"):
    with edit_state(club.game) as state:
        side = state.clubs[club.number]
        state.credit(side, amount - side.balance(currency), currency, "Set for a test")


def spare(club, index=0):
    """A senior outfield player who is not the captain. 100k for the first is not lopsided."""
    players = club.players.filter(status="player", position__in=["Df", "DF"], age__gt=0)
    if club.game.rules == "mswl":
        players = players.order_by("-age", "number")
    club.refresh_from_db(fields=["detail"])
    return players.exclude(number=club.detail.get("captain") or 0)[index]


def picked_in(version):
    """A player whom these saved orders can't do without."""
    club, game = version.club, version.club.game
    orders, state = read_orders(game, version), load_state(game)
    for player in club.players.all():
        without = state.copy()
        side = without.clubs[club.number]
        without.retire(side, side.player(player.number))
        problems = game.rulebook.check_orders(without, club.number, version.session, orders)
        if not all(problem.warning for problem in problems):
            return player
    raise AssertionError("The orders name nobody.")


def bid(club, amounts, arrived=None):
    """`amounts` is by lot number."""
    season, session = now(club.game).values()
    last = latest_bids(club, season, session)
    return send_bids(
        club,
        season,
        session,
        [Bid(lot=lot, amount=amount) for lot, amount in amounts.items()],
        by=club.manager,
        arrived=arrived or timezone.now(),
        replaces=last.number if last else 0,
    )


def offer(club, to, gives=None, gets=None, **options):
    """By default, one of the club's players for 100k."""
    gives = {"players": (spare(club).number,)} if gives is None else gives
    return propose(
        club,
        *now(club.game).values(),
        Share(club=club.number, **gives),
        Share(club=to.number, **({"cash": 100} if gets is None else gets)),
        arrived=timezone.now(),
        **options,
    )


def accept(club, offered, arrived=None):
    season, session = now(club.game).values()
    news = deals.accept(club, season, session, offered.number, arrived=arrived or timezone.now())
    offered.refresh_from_db()
    return news


def clear_the_way(game):
    """End rivalries and embargoes, and bring The Manager's squads to 23."""
    if game.rules != "manager":
        return
    with edit_state(game) as state:
        for club in state.clubs.values():
            club.rivals = []
            while len(club.players) < 23:
                sign_from_non_league(state, club, "DF", Dice("test"))
            while len(club.players) > 23:
                state.retire(club, next(p for p in club.players[::-1] if p.number != club.captain))
            for player in club.players:
                player.embargo = 0
