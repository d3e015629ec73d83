"""The GM's hold on the clock: start, pause, postpone and run now."""

from datetime import datetime, timedelta
from functools import partial

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from engine.problems import Refused
from gamemaster.run import play_open_session
from gamemaster.tasks import queue_run
from leagues.lock import locked
from leagues.log import log
from leagues.models import Game, Session
from leagues.models.season import SessionKey
from leagues.sessions import require_named, set_deadline

LEAST_NOTICE = timedelta(days=1)  # Of the deadline, when a paused game resumes.


def start(game: Game, by: User | None = None) -> None:
    """Start a new game or resume a paused one. A deadline that is past or too near is moved."""
    with locked(game):
        if game.status not in (Game.Status.WAITING, Game.Status.PAUSED):
            raise Refused(f"{game} is not waiting to start, and is not paused.")
        verb = "started" if game.status == Game.Status.WAITING else "resumed"
        session, now = game.open_session, timezone.now()
        deadline = session.deadline
        if deadline is None or deadline < now + min(LEAST_NOTICE, min(game.rhythm.gaps) / 2):
            deadline = game.rhythm.deadline_after_run(now)
        set_deadline(session, deadline)
        _set_status(game, Game.Status.RUNNING)
        log(game, f"The game was {verb}. The next deadline is {local_time(game, deadline)}.", by)


def pause(game: Game, by: User | None = None) -> None:
    with locked(game):
        if game.status not in (Game.Status.RUNNING, Game.Status.HELD):
            raise Refused(f"{game} is not running.")
        _set_status(game, Game.Status.PAUSED)
        log(game, "The game was paused.", by)


def postpone(game: Game, key: SessionKey, deadline: datetime, by: User | None = None) -> None:
    """Move the open session's deadline. This also releases a hold."""
    with locked(game):
        session = require_named(game, key)
        if deadline <= timezone.now():
            raise Refused("The new deadline must be in the future.")
        set_deadline(session, deadline)
        if game.status == Game.Status.HELD:
            _set_status(game, Game.Status.RUNNING)
        log(
            game,
            f"The deadline for {session.in_sentence} is now {local_time(game, deadline)}.",
            by,
        )


def run_now(game: Game, key: SessionKey, by: User | None = None) -> None:
    """Bring the deadline forward to now, for a Celery task to play the session."""
    with locked(game):
        session = require_named(game, key)
        if not (session.forced and game.status == Game.Status.RUNNING):
            _force(game, by)
        transaction.on_commit(partial(queue_run, session.pk))


def advance(game: Game) -> Session:
    """`run_now`, but played at once in this process. Returns the session that was played."""
    with locked(game):
        session = game.open_session
        _force(game, None)
        play_open_session(game)
    return session


def is_early(session: Session, now: datetime) -> bool:
    """Whether managers still have time. Not so in an undone session that nobody has touched."""
    as_first_run = session.seed_is_public and session.deadline and session.deadline <= now
    return not (as_first_run or session.is_closed(now))


def _force(game: Game, by: User | None) -> None:
    session, now = game.open_session, timezone.now()
    early = is_early(session, now)
    excused = early or session.excuses_all
    set_deadline(session, now if early or not session.deadline else session.deadline, forced=True)
    session.excuses_all = excused
    session.save(update_fields=["excuses_all"])
    _set_status(game, Game.Status.RUNNING)
    log(game, f"{session} was run {'early, with no NMR marks' if early else 'by hand'}.", by)


def _set_status(game: Game, status: Game.Status) -> None:
    game.status, game.hold_reason = status, ""
    game.save(update_fields=["status", "hold_reason"])


def local_time(game: Game, moment: datetime) -> str:
    local = moment.astimezone(game.rhythm.zone)
    return f"{local:%A} {local.day} {local:%B %Y at %H:%M %Z}"
