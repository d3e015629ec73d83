"""Changing a game between sessions: trades, sales, signings and the GM's corrections."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any, NamedTuple

from auctions.lapses import lapse_overtaken
from auctions.state import load_state, save_state
from clubs.lock import locked_for
from clubs.models import Club
from engine.game import AnyGame
from leagues.documents import to_data
from leagues.lock import locked
from leagues.mail import queue_mail
from leagues.models import Game
from leagues.sessions import replace_public_seed, require_present
from matches.models import Orders
from matches.orders import read_orders

SPOILED = "Spoiled orders"


class Moment(NamedTuple):
    """The session that a manager's request names, and when the request arrived."""

    season: int
    session: int
    arrived: datetime


@contextmanager
def changing(game: Game) -> Iterator[Any]:
    """Yield the state for engine functions to change, and then save it. An error saves nothing."""
    with locked(game):
        state = load_state(game)
        before = state.copy()
        yield state
        if state != before:
            _tell_of_spoiled_orders(game, before, state)
            replace_public_seed(game)
        save_state(game, state, to_data(before))
        lapse_overtaken(game, state)


@contextmanager
def moving(club: Club, season: int, session: int, arrived: datetime) -> Iterator[Any]:
    """`changing`, for a manager's request. It names the open session, and must be in time."""
    game = club.game
    with locked_for(club), changing(game) as state:
        require_present(game, season, session, arrived)
        yield state


def spoiled_orders(
    game: Game, before: AnyGame, after: AnyGame, clubs: Collection[int]
) -> Iterator[tuple[Orders, str]]:
    """Each of these clubs' saved orders that the change breaks, and how. For its own eyes only."""
    versions = Orders.objects.filter(
        club__game=game,
        club__number__in=clubs,
        season=after.season,
        session__gte=after.session.number,
    )
    in_force = {
        (version.club.number, version.session): version
        for version in versions.select_related("club__manager").order_by("number")
    }
    for (club, session), version in in_force.items():
        orders = read_orders(game, version)
        known = game.rulebook.check_orders(before, club, session, orders)
        problems = game.rulebook.check_orders(after, club, session, orders)
        if fresh := [p.message for p in problems if not p.warning and p not in known]:
            yield version, " ".join(dict.fromkeys(fresh))


def spoiled_news(state: AnyGame, club: Club) -> list[str]:
    """What a finished move has told this club about its orders."""
    return [n.text for n in state.journal.notices if (n.topic, n.club) == (SPOILED, club.number)]


def _tell_of_spoiled_orders(game: Game, before: AnyGame, state: AnyGame) -> None:
    changed = [n for n, club in state.clubs.items() if club != before.clubs.get(n, club)]
    for version, faults in spoiled_orders(game, before, state, changed):
        text = (
            f"Your orders for session {version.session} no longer stand as sent. {faults} "
            "Send them again, or the broken places will be filled for you at the deadline."
        )
        state.tell(SPOILED, text, state.clubs[version.club.number], audience="club")
        if manager := version.club.manager:
            queue_mail(game, manager, "spoiled", "Your orders need another look", text)
