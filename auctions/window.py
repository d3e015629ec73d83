"""Whether clubs can trade at this moment, and for how long."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

from auctions.state import load_season
from clubs.models import Club
from clubs.state import read_club
from engine.game import AnyGame
from engine.market.trades import Trade
from leagues.models import Game
from matches.closed_orders import closed_clubs


@dataclass(frozen=True, kw_only=True)
class Window:
    closed: str | None  # Why no offer can be accepted now.
    takes_offers: bool  # An offer can be made in a pause, and accepted after it.
    until: datetime | None  # When an open window next closes.


def trade_window(game: Game, state: AnyGame, at: datetime, trade: Trade | None = None) -> Window:
    """For one trade, or else for every club."""
    market, session = game.rulebook.market, game.open_session
    if session.is_closed(at):
        why = f"The deadline has passed. Trading waits for the results of {session.in_sentence}."
        return Window(closed=why, takes_offers=False, until=None)
    closed = closed_clubs(game, session.key)
    if (closed.filter(number__in=trade.clubs) if trade else closed).exists():
        why = "This session was undone, so clubs can trade only if the orders of both are reopened."
        return Window(closed=why, takes_offers=market.why_closed(state, None) is None, until=None)
    # While the game is paused there is no deadline, so trading does not stop before one.
    deadline = session.deadline if game.status != Game.Status.PAUSED else None
    return Window(
        closed=market.why_closed(state, deadline - at if deadline else None),
        takes_offers=market.why_closed(state, None) is None,
        until=deadline - _pause(game, state) if deadline else None,
    )


def window_changes(game: Game, state: AnyGame) -> list[datetime]:
    """Every moment at which the clock alone changes the `trade_window`."""
    deadline = game.open_session.deadline
    return [deadline - _pause(game, state), deadline] if deadline else []


def _pause(game: Game, state: AnyGame) -> timedelta:
    """How long before a deadline trading stops."""
    return timedelta(hours=game.rulebook.market.block_hours(state.settings, state.session))


@dataclass(frozen=True, kw_only=True)
class OpenMoves:
    """The kinds of move that the calendar allows in this session, at any time of day."""

    offers: bool
    releases: bool


def barred_partners(
    game: Game, state: AnyGame, club: Club, others: Collection[Club]
) -> dict[int, str]:
    """Why the rules forbid this club to trade with any of the others, by their numbers.

    `state` comes from `load_season`, and is given these clubs.
    """
    why_not = game.rulebook.market.why_not_partners
    state.clubs = {each.number: read_club(each, game.rulebook.Club) for each in (club, *others)}
    return {
        each.number: why for each in others if (why := why_not(state, club.number, each.number))
    }


def open_moves(game: Game) -> OpenMoves:
    market, state = game.rulebook.market, load_season(game)
    return OpenMoves(
        offers=market.why_closed(state, None) is None, releases=market.releases_open(state)
    )
