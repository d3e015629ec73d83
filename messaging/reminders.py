"""One reminder a session to each manager whose orders are missing."""

from datetime import datetime, timedelta

from django.db.models import QuerySet

from clubs.models import Club
from leagues.mail import queue_about
from leagues.models import Game, Session
from matches.absence import excused_clubs
from matches.closed_orders import closed_clubs
from matches.missing_orders import missing_clubs

NOTICE = timedelta(hours=24)


def queue_reminders(game: Game, now: datetime) -> None:
    session = game.open_session
    if reminder_time(session) <= now:
        reminded = game.mail.filter(kind="reminder", about=session.pk).values("to")
        clubs = clubs_to_remind(game).exclude(manager__in=reminded)
        subject = f"Your orders are missing for {session.in_sentence}"
        queue_about(game, clubs.values_list("manager", flat=True), "reminder", subject, session.pk)


def reminder_time(session: Session) -> datetime:
    assert session.deadline
    # With daily deadlines, a day's notice would come with the last session's report.
    return session.deadline - min(NOTICE, (session.deadline - session.opened_at) / 2)


def clubs_to_remind(game: Game) -> QuerySet[Club]:
    """The clubs whose orders are missing, unless their managers have said that they are away."""
    missing = missing_clubs(game).exclude(pk__in=closed_clubs(game, game.open_session.key))
    return missing.exclude(manager=None).exclude(pk__in=excused_clubs(game))
