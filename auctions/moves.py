"""Changing a game between sessions: trades, sales, signings and the GM's corrections."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import NamedTuple

from auctions.after_undo import reopen_for_changes, reopen_spoiled_bids
from auctions.bids import open_lots
from auctions.lapses import lapse_overtaken
from auctions.mail import tell_bidders_of_team_lots
from auctions.state import load_state, read_lot, save_state
from clubs.models import Club
from clubs.seats import locked_for
from engine.game import AnyGame
from engine.market.team_lots import remove_lot
from engine.problems import Problem
from engine.team.missing_players import MissingPlayer
from engine.words import session_name
from leagues.documents import to_data
from leagues.lock import locked
from leagues.mail import queue_mail
from leagues.models import Game
from leagues.sessions import require_present
from matches.closed_orders import ORDERS, refuse_if_closed, reopen_spoiled
from matches.models import Orders
from matches.order_checks import faults
from matches.orders import coming_orders, read_orders

SPOILED = "Spoiled orders"


class Moment(NamedTuple):
    """The session that a manager's request names, and when the request arrived."""

    season: int
    session: int
    arrived: datetime


@contextmanager
def edit_state(game: Game) -> Iterator[AnyGame]:
    """Yield the state for engine functions to change, and then save it. An error saves nothing."""
    with locked(game):
        state = load_state(game)
        before = state.copy()
        yield state
        if state != before:
            game.rulebook.market.update_lots(state)
            tell_bidders_of_team_lots(game, before, state)
            _tell_of_spoiled_orders(game, before, state)
            reopen_for_changes(game, state)
            reopen_spoiled_bids(game, before, state)
        save_state(game, state, to_data(before))
        lapse_overtaken(game, state)


@contextmanager
def edit_club(club: Club, season: int, session: int, arrived: datetime) -> Iterator[AnyGame]:
    """Like `edit_state`, for a manager's request. It must name the open session and be in time."""
    game = club.game
    with locked_for(club), edit_state(game) as state:
        require_present(game, season, session, arrived)
        # A move changes what the club can field, so after an undo it is closed with the orders.
        refuse_if_closed(club, (season, session))
        yield state


def withdraw_lots_of(club: Club) -> None:
    """Take out the players that a club has put up for auction, when its manager leaves."""
    if any(read_lot(row).seller == club.number for row in open_lots(club.game)):
        with edit_state(club.game) as state:
            for lot in [each for each in state.lots if each.seller == club.number]:
                remove_lot(state, lot)


def spoiled_orders(
    game: Game, before: AnyGame, after: AnyGame, clubs: Collection[int]
) -> Iterator[tuple[Orders, str]]:
    """Yield each saved set of these clubs' orders that a change would break, with the reason.

    The reason quotes sealed orders, so show it only to the club that sent them.
    """
    for version, fresh in _fresh_faults(game, before, after, clubs):
        reasons = (
            f"{each.name} {each.role}." if isinstance(each, MissingPlayer) else each.message
            for each in fresh
        )
        yield version, _joined(reasons)


def _fresh_faults(
    game: Game, before: AnyGame, after: AnyGame, clubs: Collection[int]
) -> Iterator[tuple[Orders, list[Problem]]]:
    for version in coming_orders(game, after, game.clubs.filter(number__in=clubs)):
        club, session, orders = version.club, version.session, read_orders(game, version)
        if found := faults(club, after, session, orders):
            known = faults(club, before, session, orders)
            if fresh := [each for each in found if each not in known]:
                yield version, fresh


def _joined(sentences: Iterable[str]) -> str:
    return " ".join(dict.fromkeys(sentences))


def spoiled_news(state: AnyGame, club: Club) -> list[str]:
    """The notices that a finished move gave this club about its orders."""
    return [n.text for n in state.journal.notices if (n.topic, n.club) == (SPOILED, club.number)]


def _affected_clubs(before: AnyGame, after: AnyGame) -> set[int]:
    if after.session.kind == "preseason":
        return set(after.clubs)  # A club's orders may ask for a name that was just taken.
    changed = {n for n, club in after.clubs.items() if club != before.clubs.get(n, club)}
    # Their opponents' orders may mark a player who has left.
    # So may the orders of a club that a ruling has given another opponent.
    old = {each.number: each.clubs for each in before.fixtures}
    coming = (each for each in after.fixtures if each.result is None)
    return changed.union(
        *(f.clubs for f in coming if changed & set(f.clubs) or old.get(f.number) != f.clubs)
    )


def _tell_of_spoiled_orders(game: Game, before: AnyGame, state: AnyGame) -> None:
    when = "when the session is played" if game.is_solo else "at the deadline"
    for version, fresh in _fresh_faults(game, before, state, _affected_clubs(before, state)):
        text = (
            f"Your orders for {session_name(version.session)} no longer stand as sent. "
            f"{_joined(each.message for each in fresh)} "
            f"Send them again, or only the broken parts will be changed for you {when}."
        )
        state.tell(SPOILED, text, state.clubs[version.club.number], audience="club")
        if manager := version.club.manager:
            key, club = (version.season, version.session), version.club.number
            reopen_spoiled(game, key, [club], ORDERS, "a change has spoiled them")
            queue_mail(game, manager, "spoiled", "Your orders need another look", text)
