"""The controls for the clock: a GM's start, pause, postpone and run now, and Continue."""

from datetime import UTC, datetime
from functools import partial

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from engine.problems import Problem, Refused
from gamemaster.run import play_open_session
from gamemaster.solo.queue import enqueue, play_solo_session
from gamemaster.tasks import queue_run, queue_solo_run
from leagues.lock import locked
from leagues.log import log
from leagues.models import Game, Session
from leagues.models.season import SessionKey
from leagues.sessions import chosen_deadlines, require_named, set_deadline, stop_clock


def start(game: Game, by: User | None = None) -> None:
    """Start a new game or resume a paused one. A deadline that is past or too near is moved."""
    with locked(game):
        if game.is_ticking:
            raise Refused(f"{game} is not waiting to start, and is not paused.")
        verb = "started" if game.status == Game.Status.WAITING else "resumed"
        deadline = deadline_on_starting(game, timezone.now())
        set_deadline(game.open_session, deadline)
        game.set_status(Game.Status.RUNNING)
        when = game.rhythm.local_time(deadline)
        log(game, f"The game was {verb}. The next deadline is {when}.", by)


def deadline_on_starting(game: Game, now: datetime) -> datetime:
    """A deadline that the GM chose while the clock was stopped is kept, however near it is."""
    session = game.open_session
    if session.due_at and session.deadline and session.deadline > now:
        return session.deadline
    # An early run that has been undone left its own time in place of any postponement.
    announced = filter(None, [session.deadline, chosen_deadlines(game).get(session.number)])
    return game.rhythm.deadline_after_run(now, max(announced, default=None))


def pause(game: Game, by: User | None = None) -> None:
    with locked(game):
        if not game.is_ticking:
            raise Refused(f"{game} is not running.")
        stop_clock(game)
        log(game, "The game was paused.", by)


def postpone(game: Game, key: SessionKey, deadline: datetime, by: User | None = None) -> str:
    """Move the open session's deadline. This also releases a hold. Returns the log's line."""
    with locked(game):
        session = require_named(game, key)
        if deadline <= timezone.now():
            raise Refused(Problem("deadline", "The new deadline must be in the future."))
        deadline = deadline.astimezone(UTC)
        set_deadline(session, deadline)
        game.postponements.update_or_create(
            season=session.season, session=session.number, defaults={"deadline": deadline}
        )
        text = f"The deadline for {session.in_sentence} is now {game.rhythm.local_time(deadline)}"
        if game.is_ticking:
            game.set_status(Game.Status.RUNNING)
            text += "."
        else:
            verb = "started" if game.status == Game.Status.WAITING else "resumed"
            text += f", as long as the game is {verb} before then."
        log(game, text, by)
    return text


def run_now(game: Game, key: SessionKey, by: User | None = None) -> None:
    """Bring the deadline forward to now, for a Celery task to play the session."""
    with locked(game):
        session = require_named(game, key)
        if not (session.forced and game.status == Game.Status.RUNNING):
            _force(game, by)
        transaction.on_commit(partial(queue_run, session.pk))


def continue_solo_game(game: Game, key: SessionKey) -> None:
    """Have a Celery task play a solo game's session, if it is still the open one."""
    enqueue(game, key)
    transaction.on_commit(queue_solo_run)


def advance(game: Game) -> Session:
    """`run_now`, but played at once in this process. Returns the session that was played."""
    with locked(game):
        session = game.open_session
        if game.is_solo:
            play_solo_session(game)
        else:
            _force(game, None)
            play_open_session(game)
    return session


def is_early(session: Session, now: datetime) -> bool:
    """Whether managers still have time. An undo does not bring back a deadline that has passed."""
    has_passed = session.deadline and session.deadline <= now
    passed_before_undo = has_passed and session.was_undone
    return not (passed_before_undo or session.is_closed(now))


def _force(game: Game, by: User | None) -> None:
    session, now = game.open_session, timezone.now()
    early = is_early(session, now)
    excused = early or session.excuses_all
    set_deadline(session, now if early or not session.deadline else session.deadline, forced=True)
    session.excuses_all = excused
    session.save(update_fields=["excuses_all"])
    game.set_status(Game.Status.RUNNING)
    how = "early, with no NMR marks" if early and not session.was_undone else "by hand"
    log(game, f"{session} was run {how}.", by)
