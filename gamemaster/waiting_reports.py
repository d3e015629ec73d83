"""A run's reports and its chat post wait a little for the zine, so that they can lead with it.

They are in the outbox from the start, with a time to go. If the issue isn't written by then they
go without a story, so they can be neither lost nor at odds with the front page.
"""

from datetime import datetime, timedelta

from django.utils import timezone

from gamemaster.models import Run
from leagues.chat import post_after_commit
from leagues.mail import send_after_commit
from leagues.models import ChatPost, Game, Mail

MAX_WAIT = timedelta(minutes=3)


def hold_reports(game: Game) -> None:
    """Call this in the transaction of the run."""
    _set_time(game, game.turn, timezone.now() + MAX_WAIT)


def release_reports(game: Game, turn: int) -> None:
    if _set_time(game, turn, timezone.now()):
        send_after_commit()
        post_after_commit()


def _set_time(game: Game, turn: int, due_at: datetime) -> int:
    """What a sender has taken already is left to the rules for retries."""
    run = Run.objects.filter(game=game, turn=turn)
    mail = Mail.objects.filter(game=game, kind="report", about__in=run.values("pk"))
    posts = ChatPost.objects.filter(
        channel__game=game,
        channel__shows_scores=True,
        kind="results",
        about__in=run.values("session"),
    )
    untried = {"state": Mail.State.WAITING, "attempts": 0}
    return sum(rows.filter(**untried).update(due_at=due_at) for rows in (mail, posts))
