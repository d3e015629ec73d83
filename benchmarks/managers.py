"""People for the measured games, and what they send."""

from datetime import timedelta
from random import Random

from django.contrib.auth.models import User
from django.utils import timezone

from auctions.bids import send_bids
from auctions.state import load_state
from benchmarks.games import the_game
from clubs.seats import appoint, free_clubs
from engine.game import AnyGame
from engine.market.lots import Bid
from gamemaster.controls import start
from leagues.models import Game
from leagues.sessions import set_deadline
from matches.orders import send_orders

BIDS_EACH = 3


def seat_managers() -> Game:
    """One at every league club, with a day to go to the deadline."""
    game = the_game()
    if game.status == Game.Status.PAUSED:  # As a restore leaves it.
        start(game)
    set_deadline(game.open_session, timezone.now() + timedelta(days=1))
    for club in free_clubs(game):
        name = f"manager{club.number}"
        appoint(club, User.objects.create_user(name, f"{name}@example.org"))
    return game


def with_orders() -> None:
    """Every club has a manager, who has sent orders, and bids if there is an auction."""
    game = seat_managers()
    state, session = load_state(game), game.open_session
    for club in game.clubs.exclude(manager=None):
        where = club, session.season, session.number
        assert club.manager
        orders = game.rulebook.suggest_orders(state, club.number, session.number)
        send_orders(*where, orders, by=club.manager, arrived=timezone.now(), replaces=0)
        if bids := _bids(game, state, club.number):
            send_bids(*where, bids, by=club.manager, arrived=timezone.now(), replaces=0)


def _bids(game: Game, state: AnyGame, club: int) -> list[Bid]:
    bids: list[Bid] = []
    for lot in Random(club).sample(state.lots, min(BIDS_EACH, len(state.lots))):
        bid = Bid(lot=lot.number, amount=lot.reserve + club)
        if all(each.warning for each in game.rulebook.market.check_bids(state, club, [*bids, bid])):
            bids.append(bid)
    return bids
