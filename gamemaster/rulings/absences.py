"""Recording a notice of absence that reached the GM outside the site."""

from collections.abc import Collection

from django.contrib.auth.models import User
from django.utils import timezone

from clubs.models import Club
from engine.game import AnyGame
from engine.problems import Refused
from gamemaster.rulings.record import record_ruling
from leagues.documents import Data
from leagues.lock import locked
from leagues.models import Game
from leagues.models.season import SessionKey
from leagues.sessions import require_named
from matches.absence import add_notices, coming_notices, list_sessions

ABSENCE = "absence"


def record_notice(club: Club, key: SessionKey, away: Collection[int], reason: str, by: User) -> str:
    """The GM judges whether the notice came in time."""
    game, now = club.game, timezone.now()
    with locked(game):
        require_named(game, key)
        club.refresh_from_db(fields=["manager"])
        if (manager := club.manager) is None:
            raise Refused(f"{club} has no manager, so it needs no notice of absence.")
        added = add_notices(club, manager, away, now)
        if not added:
            raise Refused(f"{manager} has already given notice for that.")
        text = (
            f"Notice of absence was recorded for {manager} of {club}, for {added}. "
            "The club gets no NMR then, and can still send orders."
        )
        terms = {"club": club.number, "at": now.isoformat()}
        record_ruling(game, ABSENCE, text, reason, by, clubs=[club.number], terms=terms)
    return text


def withdraw_notice(game: Game, state: AnyGame, terms: Data) -> str:
    """Sessions that have been played stay excused, as do any that the manager has added."""
    club = game.clubs.get(number=terms["club"])
    notices = coming_notices(club).filter(given_at=terms["at"])
    sessions = list(notices.values_list("session", flat=True))
    if not sessions:
        raise Refused(
            "Nothing is left of that notice. Its sessions have been played, or the manager has "
            "withdrawn it or left the club."
        )
    notices.delete()
    return f"The notice of absence of {club} for {list_sessions(game, sessions)} was withdrawn."
