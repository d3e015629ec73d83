"""Storing a new version of a club's orders or bids. Callers hold the game's shared lock."""

from datetime import timedelta
from typing import TypeVar

from django.db import IntegrityError, transaction

from engine.problems import Refused
from leagues import rate_limits
from leagues.models import Session
from leagues.sessions import ask_for_check
from matches.models import Version

V = TypeVar("V", bound=Version)

# No limit applies this close to a deadline, so that whoever was refused can still send.
LAST_MINUTES = timedelta(minutes=15)


class NewerVersion(Refused):
    """The sender didn't know of the latest version, and might not want to replace it."""

    def __init__(self, things: object) -> None:
        super().__init__(f"Other {things} have been sent for this session since you began these.")


def store(new: V, last: V | None, open_session: Session) -> V:
    """Save `new`, whose number is one more than that of the last version its sender saw.

    `last` is the version in force, read under the lock. If they have just sent the same, as a
    double click does, that one is returned instead.
    """
    things = new._meta.verbose_name_plural
    sent = type(new)._default_manager.filter(club=new.club, season=new.season, session=new.session)
    if last and _is_repeat(new, last) and not _confirms(new, last, open_session):
        return last
    if new.number != (last.number if last else 0) + 1:
        raise NewerVersion(things)
    deadline = open_session.deadline
    if new.number > rate_limits.MAX_PER_HOUR:
        rate_limits.limit_hourly(
            sent.filter(sent_by=new.sent_by),  # A stand-in can't use up the manager's allowance.
            "sent_at",
            new.sent_at,
            f"versions of a session's {things}",
            lifts_at=deadline - LAST_MINUTES if deadline and new.sent_at <= deadline else None,
        )
    try:
        with transaction.atomic():
            new.save()
    except IntegrityError:
        # The lock is shared, so another save for this club got there first.
        if _is_repeat(new, last := sent.latest("number")):
            return last
        raise NewerVersion(things) from None
    if new.club.game.runs_when_ready:
        ask_for_check(open_session)
    return new


def _is_repeat(new: Version, last: Version) -> bool:
    return (new.data, new.sent_by_id) == (last.data, last.sent_by_id)


def _confirms(new: Version, last: Version, open_session: Session) -> bool:
    """Orders sent ahead and now sent again make a new version, which shows the club as ready."""
    sent_ahead = last.sent_at < open_session.opened_at
    return sent_ahead and new.number == last.number + 1
