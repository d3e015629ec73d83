"""The queue of solo sessions that wait to be played, which is the table of `SoloRun`.

The whole site plays one at a time. Only the first is given to Celery, so however many are waiting,
a league's tasks wait for one at most.
"""

from datetime import timedelta

from django.db import IntegrityError, transaction
from django.utils import timezone

from engine.problems import Refused
from gamemaster.models import SoloRun
from gamemaster.run import play_open_session
from gamemaster.solo.board import set_seasons_target
from leagues.lock import locked
from leagues.models import Game
from leagues.models.season import SessionKey

# A session takes about a second. After this long its worker is taken to have died.
TIME_LIMIT = timedelta(minutes=1)


def enqueue(game: Game, key: SessionKey) -> None:
    """Ask for this session to be played. Asking again, now or after it is played, does nothing."""
    with locked(game):
        if not game.is_solo:
            raise Refused("This game has a GM now, and its sessions are played at deadlines.")
        if key == game.open_session.key:
            SoloRun.objects.get_or_create(session=game.open_session)


def next_queued() -> int | None:
    """The id of the `SoloRun` to play next. None if there is none, or if one is being played."""
    if SoloRun.objects.filter(is_playing=True).exists():
        return None
    return SoloRun.objects.order_by("pk").values_list("pk", flat=True).first()


def drop_abandoned() -> None:
    """The session is left unplayed, and its player is asked to press Continue again."""
    now = timezone.now()
    playing = SoloRun.objects.filter(is_playing=True)
    playing.exclude(started_at__range=(now - TIME_LIMIT, now + TIME_LIMIT)).delete()


def play_queued(run_id: int) -> None:
    """Play a waiting session, unless any is being played. It leaves the queue even if it fails."""
    run = SoloRun.objects.filter(pk=run_id)
    try:
        with transaction.atomic():
            if not run.filter(is_playing=False).update(is_playing=True, started_at=timezone.now()):
                return
    except IntegrityError:
        return
    try:
        if found := run.select_related("session__game").first():
            game = found.session.game
            with locked(game):
                if game.is_solo and game.open_session == found.session:
                    play_solo_session(game)
    except Game.DoesNotExist:
        pass  # Its player deleted it while this was waiting for the lock.
    finally:
        run.delete()


def play_solo_session(game: Game) -> None:
    """The caller holds the game's lock. Someone who plays alone is never marked NMR."""
    session, now = game.open_session, timezone.now()
    # An undo needs a played session to have a deadline, and the game may have a GM one day.
    session.deadline, session.deadline_set_at = now, now
    session.forced = session.excuses_all = True
    session.save()
    play_open_session(game)
    set_seasons_target(game)
