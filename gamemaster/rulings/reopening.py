"""Reopening clubs' orders or bids for a session that has been undone."""

from collections.abc import Collection

from django.contrib.auth.models import User
from django.db.models import Max, Q, QuerySet
from django.utils.text import get_text_list

from auctions.models import Bids
from clubs.models import Club
from engine.game import AnyGame
from engine.problems import Problem, Refused
from gamemaster.rulings.record import record_ruling
from leagues.documents import Data
from leagues.lock import locked
from leagues.models import Game
from leagues.models.season import SessionKey
from leagues.sessions import require_named, undone_runs
from matches.closed_orders import BIDS, ORDERS, reopen, reopenings
from matches.models import Orders

REOPENING = "reopening"


def reopen_clubs(
    game: Game,
    key: SessionKey,
    clubs: Collection[int],
    reason: str,
    by: User,
    *,
    bids: bool = False,
) -> str:
    """Reopen the orders of the clubs with these numbers, and their bids too if `bids` is true."""
    with locked(game):
        session = require_named(game, key)
        sentences: list[str] = []
        versions: list[tuple[int, str, int]] = []
        for part in (ORDERS, BIDS) if bids else (ORDERS,):
            if opened := reopen(game, key, clubs, part):
                names = get_text_list([club.name for club in opened], "and")
                sentences.append(
                    f"The GM reopened the {part} of {names} for {session.in_sentence}."
                )
            for club in opened:
                last = _versions(club, key, part).aggregate(last=Max("number", default=0))["last"]
                versions.append((club.number, part, last))
        if not versions:
            raise Refused(Problem("clubs", "Those clubs can already change their orders."))
        text = " ".join(sentences)
        numbers = {number for number, _, _ in versions}
        terms = {
            "session": key,
            "undos": undone_runs(game, key).count(),
            "versions": versions,
            "matches": _matches(game, key, numbers),
        }
        record_ruling(game, REOPENING, text, reason, by, clubs=numbers, terms=terms)
    return text


def close_again(game: Game, state: AnyGame, terms: Data) -> str:
    key = game.open_session.key
    if (list(key), undone_runs(game, key).count()) != (terms["session"], terms["undos"]):
        raise Refused("That session has been played since those clubs were reopened.")
    # The older orders would come back as they were, with the old venue or without the match.
    if _matches(game, key, {number for number, _, _ in terms["versions"]}) != terms.get("matches"):
        raise Refused(
            "A match of those clubs has been moved or swapped since they were reopened. "
            "Take that back first."
        )
    names = set()
    for number, part, last in terms["versions"]:
        club = game.clubs.get(number=number)
        reopenings(game, key).filter(club=club, part=part).delete()
        _versions(club, key, part).filter(number__gt=last).delete()
        names.add(club.name)
    return (
        f"The GM closed {game.open_session.in_sentence} again for "
        f"{get_text_list(sorted(names), 'and')}. Any orders or bids sent since it was reopened "
        "were withdrawn."
    )


def _matches(game: Game, key: SessionKey, clubs: Collection[int]) -> list[list[int]]:
    """The number and the host of each match that these clubs have in the session."""
    theirs = Q(home__number__in=clubs) | Q(away__number__in=clubs)
    fixtures = game.fixtures.filter(theirs, season=key[0], session=key[1]).order_by("number")
    return [list(each) for each in fixtures.values_list("number", "home__number")]


def _versions(club: Club, key: SessionKey, part: str) -> QuerySet[Orders] | QuerySet[Bids]:
    return (club.orders if part == ORDERS else club.bids).filter(season=key[0], session=key[1])
