"""A session's deadline and seed. Callers hold the game's lock."""

import secrets
from datetime import datetime, timedelta
from hashlib import sha256

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from engine.problems import Refused
from engine.season import calendar
from leagues.log import log
from leagues.models import Game, Session, UndoneRun
from leagues.models.season import SessionKey

# Lets a save that arrived just before the deadline finish before the run takes the lock.
GRACE = timedelta(seconds=30)


def new_seed(game: Game, *key: object) -> str:
    if game.test_seed:
        return sha256(" ".join(map(str, (game.test_seed, *key))).encode()).hexdigest()
    return secrets.token_hex(32)


def open_session(game: Game, session: calendar.ScheduledSession) -> None:
    """Give the session that the engine has named its seed and, in a started game, its deadline."""
    now = timezone.now()
    game.open_session = Session.objects.create(
        game=game,
        turn=game.turn,
        season=session.season,
        number=session.number,
        kind=session.kind,
        name=session.name,
        seed=_session_seed(game, (session.season, session.number)),
        opened_at=now,
    )
    _publish_hash(game, "when the session opened")
    if game.status != Game.Status.WAITING:
        _schedule(game, now)


def _schedule(game: Game, now: datetime) -> None:
    """Set the open session's deadline.

    The GM may have postponed this session earlier, and then undone the session before it.
    """
    session, rhythm = game.open_session, game.rhythm
    chosen = chosen_deadlines(game).get(session.number)
    deadline = rhythm.deadline_after_run(now, chosen)
    set_deadline(session, deadline)
    if chosen and chosen != deadline:
        log(
            game,
            f"The GM had moved the deadline for {session.in_sentence} to "
            f"{rhythm.local_time(chosen)}. That is past or too near, so it is now "
            f"{rhythm.local_time(deadline)}.",
        )


def chosen_deadlines(game: Game) -> dict[int, datetime]:
    """This season's postponements, by session number."""
    postponed = game.postponements.filter(season=game.open_session.season)
    return dict(postponed.values_list("session", "deadline"))


def stop_clock(game: Game) -> None:
    """Pause the game. Its deadline no longer applies, and may move when the game resumes."""
    game.set_status(Game.Status.PAUSED)
    game.open_session.due_at = None
    game.open_session.save(update_fields=["due_at"])


def set_deadline(session: Session, deadline: datetime, *, forced: bool = False) -> None:
    session.deadline, session.deadline_set_at = deadline, timezone.now()
    session.due_at = deadline if forced else deadline + GRACE
    session.check_at = session.deadline_set_at
    session.forced = forced
    session.excuses_all = False
    session.attempts, session.attempted_at = 0, None
    session.save()


def ask_for_check(session: Session) -> None:
    """Have the next sweep look at the game. A save may call this, so it waits for the commit."""
    stored = Session.objects.filter(pk=session.pk)
    transaction.on_commit(lambda: stored.update(check_at=timezone.now()), robust=True)


def commit_new_seed(game: Game, reason: str) -> None:
    """Replace the open session's seed, whether or not it is known. `reason` says when."""
    session = game.open_session
    session.seed = _session_seed(game, session.key)
    session.save(update_fields=["seed"])
    _publish_hash(game, reason)
    log(game, f"{session} has a new seed {reason}. Its hash is {session.seed_hash}.")


def publish_seed(game: Game, session: Session) -> None:
    """Publish the seed of a played session, next to the hash that was published earlier."""
    game.commitments.filter(
        season=session.season, session=session.number, seed_hash=session.seed_hash
    ).update(seed=session.seed)


def undone_runs(game: Game, key: SessionKey) -> QuerySet[UndoneRun]:
    return game.undone_runs.filter(season=key[0], session=key[1])


def _session_seed(game: Game, key: SessionKey) -> str:
    """Even in a repeatable game, each run of a session has its own."""
    undone = undone_runs(game, key).count() if game.test_seed else 0
    return new_seed(game, *key, undone) if undone else new_seed(game, *key)


def _publish_hash(game: Game, reason: str) -> None:
    session = game.open_session
    game.commitments.create(
        season=session.season, session=session.number, seed_hash=session.seed_hash, reason=reason
    )


def require_open(game: Game, season: int, number: int, arrived: datetime) -> None:
    """Refuse a manager's request that names a past session, or arrived after the deadline."""
    session = game.open_session
    if (season, number) < session.key:
        raise Refused("That session has already been played, so nothing was changed.")
    if session.is_closed(arrived):
        raise Refused(
            f"The deadline for {session.in_sentence} has passed. "
            "Nothing can be changed until it has been played."
        )


def require_present(game: Game, season: int, number: int, arrived: datetime) -> None:
    """Like `require_open`, but also refuse a request that names a later session."""
    require_open(game, season, number, arrived)
    if (season, number) != game.open_session.key:
        raise Refused("That page was for another session, so nothing was changed.")


def require_named(game: Game, key: SessionKey) -> Session:
    """Return the open session, or refuse if the GM's page was about another.

    The deadline is not checked, because it does not apply to a GM.
    """
    if key != game.open_session.key:
        raise Refused(
            "This page is for a session that is no longer the open one, so nothing was changed. "
            "Open the page again to see the game as it is now."
        )
    return game.open_session
