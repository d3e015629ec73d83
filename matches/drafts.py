"""Drafts and saved line-ups. Each is private to the user who made it."""

from django.contrib.auth.models import User
from django.utils import timezone

from clubs.models import Club
from engine.bases import BaseLineup
from engine.problems import Refused
from leagues.documents import to_data
from matches.models import Draft, SavedLineup

MAX_SAVED = 20
MAX_NAME_LENGTH = 40
# A draft with this field has only the fields of matches that the GM moved into its session.
MOVED_IN = "moved-in"


def match_prefix(fixture: int) -> str:
    """How the names of one match's fields begin."""
    return f"m{fixture}-"


def save_draft(
    club: Club, user: User, season: int, session: int, values: dict[str, list[str]]
) -> Draft:
    draft = Draft(
        club=club, user=user, season=season, session=session, values=values, saved_at=timezone.now()
    )
    Draft.objects.bulk_create(
        [draft],
        update_conflicts=True,
        unique_fields=["club", "user", "season", "session"],
        update_fields=["values", "saved_at"],
    )
    return draft


def discard_draft(club: Club, user: User, season: int, session: int) -> None:
    club.drafts.filter(user=user, season=season, session=session).delete()


def discard_missed_drafts(club: Club, user: User) -> None:
    """Delete the user's drafts for sessions that have been played."""
    session = club.game.open_session
    drafts = club.drafts.filter(user=user)
    drafts.exclude(season=session.season, session__gte=session.number).delete()


def tidy_name(name: str) -> str:
    return " ".join(name.split())


def save_lineup(
    club: Club, user: User, name: str, lineup: BaseLineup, *, replaces: int | None = None
) -> SavedLineup:
    """A different line-up of the same name is overwritten only if `replaces` is its id."""
    name, data, own = tidy_name(name), to_data(lineup), club.saved_lineups.filter(user=user)
    if not 0 < len(name) <= MAX_NAME_LENGTH or not name.isprintable():
        raise Refused(f"Give the line-up a name of 1 to {MAX_NAME_LENGTH} characters.")
    namesake = own.filter(name=name).first()
    if namesake and namesake.data != data and namesake.pk != replaces:
        raise Refused(f"You have a line-up called “{name}”. Replace it, or choose another name.")
    if not namesake and own.count() >= MAX_SAVED:
        raise Refused(f"You can keep {MAX_SAVED} line-ups. Delete one to make room.")
    return club.saved_lineups.update_or_create(user=user, name=name, defaults={"data": data})[0]
