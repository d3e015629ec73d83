"""After an undo, a session's orders and bids stay closed, because everyone has seen its results.

They open only for the clubs that have a `Reopening`.
"""

from collections.abc import Collection

from django.db.models import Exists, OuterRef, QuerySet
from django.utils.text import get_text_list

from clubs.models import Club
from engine.problems import Refused
from engine.words import session_name
from leagues.log import log
from leagues.models import Game, UndoneRun
from leagues.models.season import SessionKey
from leagues.sessions import undone_runs
from matches.models import Reopening

ORDERS, BIDS = Reopening.Part.ORDERS, Reopening.Part.BIDS


def reopenings(game: Game, key: SessionKey) -> QuerySet[Reopening]:
    return Reopening.objects.filter(club__game=game, season=key[0], session=key[1])


def in_undone_session() -> Exists:
    """A filter for what a club has sent for a session."""
    runs = UndoneRun.objects.filter(game=OuterRef("club__game"))
    return Exists(runs.filter(season=OuterRef("season"), session=OuterRef("session")))


def closed_clubs(game: Game, key: SessionKey, part: str = ORDERS) -> QuerySet[Club]:
    """There are none unless the session has been undone."""
    reopened = reopenings(game, key).filter(part=part).values("club")
    return game.clubs.filter(Exists(undone_runs(game, key))).exclude(pk__in=reopened)


def why_closed(club: Club, key: SessionKey, part: str = ORDERS) -> str | None:
    if not undone_runs(club.game, key).exists():
        return None
    if reopenings(club.game, key).filter(club=club, part=part).exists():
        return None
    return (
        f"This session was played and then undone, so the {part} of {club} stand as they were. "
        "Only the GM can reopen them."
    )


def refuse_if_closed(club: Club, key: SessionKey, part: str = ORDERS) -> None:
    if reason := why_closed(club, key, part):
        raise Refused(reason)


def reopen(game: Game, key: SessionKey, clubs: Collection[int], part: str) -> list[Club]:
    """`clubs` are numbers. Returns those of them that were closed."""
    opened = list(closed_clubs(game, key, part).filter(number__in=clubs).order_by("name"))
    Reopening.objects.bulk_create(
        Reopening(club=club, season=key[0], session=key[1], part=part) for club in opened
    )
    return opened


def reopen_spoiled(
    game: Game, key: SessionKey, clubs: Collection[int], part: str, because: str
) -> list[Club]:
    """Like `reopen`, when it is the site that decides. It tells everyone why."""
    if opened := reopen(game, key, clubs, part):
        names = get_text_list([club.name for club in opened], "and")
        text = (
            f"The {part} of {names} for {session_name(key[1])} are open again, because {because}."
        )
        log(game, text, clubs=[club.number for club in opened])
    return opened
