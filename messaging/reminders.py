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


def queue_reminders(now: datetime) -> None:
    near = Session.objects.filter(
        due_at__gt=now, deadline__range=(now, now + NOTICE), game__status=Game.Status.RUNNING
    )
    for session in near.select_related("game"):
        game = session.game
        game.open_session = session
        if is_time_to_remind(session, now):
            reminded = game.mail.filter(kind="reminder", about=session.pk).values("to")
            clubs = clubs_to_remind(game).exclude(manager__in=reminded)
            subject = f"Your orders are missing for {session.in_sentence}"
            managers = clubs.values_list("manager", flat=True)
            queue_about(game, managers, "reminder", subject, session.pk)


def is_time_to_remind(session: Session, now: datetime) -> bool:
    assert session.deadline
    # With daily deadlines, a day's notice would come with the last session's report.
    return session.deadline - now <= min(NOTICE, now - session.opened_at)


def clubs_to_remind(game: Game) -> QuerySet[Club]:
    """The clubs whose orders are missing, unless their managers have said that they are away."""
    missing = missing_clubs(game).exclude(pk__in=closed_clubs(game, game.open_session.key))
    return missing.exclude(manager=None).exclude(pk__in=excused_clubs(game))
