"""What a run needs to know of the mailbox."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from clubs.models import Club
from leagues.models import Session
from messaging.replies.polling import inbox_state
from messaging.replies.switch import live_settings

MAX_WAIT = timedelta(minutes=1)  # How long a due run goes on trying a mailbox that fails.


def clubs_with_codes(session: Session) -> QuerySet[Club]:
    """The clubs whose orders for the session could be in the mailbox."""
    mailed = live_settings().filter(
        sheets__season=session.season, sheets__session=session.number, sheets__is_revoked=False
    )
    return session.game.clubs.filter(pk__in=mailed.values("tenure__club"))


def must_wait_for_mailbox(session: Session) -> bool:
    if not is_unread(session):
        return False
    inbox = inbox_state()
    if session.forced:  # The console has warned the GM, and an early run has all its orders.
        return not inbox.trouble
    assert session.due_at
    has_failed = inbox.failed_at is not None and inbox.failed_at >= session.due_at
    return not has_failed or timezone.now() < session.due_at + MAX_WAIT


def is_unread(session: Session) -> bool:
    """Whether the mailbox may hold orders that came in time for the due session."""
    if not clubs_with_codes(session).exists():
        return False
    assert session.due_at
    # A GM who runs a held session leaves it with its old deadline.
    since = max(session.due_at, session.deadline_set_at or session.due_at)
    read_at, now = inbox_state().read_at, timezone.now()
    # A time in the future means that the clock was set back.
    return read_at is None or not min(since, now) <= read_at <= now
