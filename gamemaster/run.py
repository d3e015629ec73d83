"""The deadline run: load, resolve, save. A session is played exactly once, or held."""

import logging
from collections.abc import Iterator
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from analysis.schedule import add_turns
from auctions.bids import open_lots
from auctions.computer_trading import ask_for_approval, record_trades
from auctions.deals import make_unanswered
from auctions.lapses import lapse_overtaken
from auctions.state import load_state, save_state
from clubs.computer_managers import record_seats
from clubs.models import Club
from engine.failures import where_it_failed
from engine.game import AnyGame
from gamemaster.inputs import gather_inputs
from gamemaster.models import Run
from gamemaster.readiness import clubs_yet_to_bid
from gamemaster.reruns import after_rerun, bring_settings_back
from gamemaster.uptime import was_down
from gamemaster.waiting_reports import hold_reports
from leagues.chat import queue_chat
from leagues.claims import claim
from leagues.documents import pack, to_data
from leagues.lock import locked
from leagues.log import log
from leagues.mail import queue_about, tell_gms
from leagues.models import Game, Session
from leagues.models.chat import PostKind
from leagues.sessions import open_session, publish_seed
from matches.closed_orders import BIDS, closed_clubs
from matches.missing_orders import clubs_owing_orders, missing_clubs
from matches.orders import orders_in_force
from messaging.replies.waiting import clubs_with_codes, is_unread, must_wait_for_mailbox

logger = logging.getLogger(__name__)

MAX_ATTEMPTS = 3
FAULTS_SHOWN = 3
# A second task that arrives this soon after an attempt began is a duplicate, not a retry.
RETRY_AFTER = timedelta(seconds=10)
FAILED = f"The run failed {MAX_ATTEMPTS} times. Nothing was changed."
SITE_WAS_DOWN = "The site was down near the deadline, and some clubs have not sent their orders."
MAIL_IS_UNREAD = "The site's mailbox can't be read, and some missing orders may be in it."


def due_sessions(now: datetime) -> QuerySet[Session]:
    return Session.objects.filter(due_at__lte=now, game__status=Game.Status.RUNNING)


def needs_mailbox_read(session_id: int) -> bool:
    session = due_sessions(timezone.now()).filter(pk=session_id).select_related("game").first()
    return session is not None and is_unread(session)


def run_if_due(session_id: int) -> bool:
    """Play the session, unless the request is stale or a duplicate. Says whether it did."""
    session = due_sessions(timezone.now()).filter(pk=session_id).select_related("game").first()
    if session is None:
        return False
    # Sweeps go on queueing tasks while a slow run lasts. If those waited for the game's lock they
    # would tie up every worker, and be counted as attempts.
    game = session.game
    with claim(f"run-{game.pk}") as claimed:
        if not claimed or must_wait_for_mailbox(session):
            return False
        return _begin_attempt(game, session_id) and _attempt(game, session_id)


def _attempt(game: Game, session_id: int) -> bool:
    try:
        with locked(game):
            if not _is_due(game, session_id):
                return False
            play_open_session(game)
            hold_reports(game)
    except Exception as error:
        with locked(game):
            if _is_due(game, session_id) and game.open_session.attempts >= MAX_ATTEMPTS:
                _hold(game, _why_it_failed(game, error))
        raise
    return True


def play_open_session(game: Game) -> None:
    """The caller holds the game's lock, whose transaction makes this all or nothing."""
    session = game.open_session
    make_unanswered(game)
    state = load_state(game)
    orders = orders_in_force(game, session.season, session.number)
    inputs = gather_inputs(game, orders, state)
    resolved = game.rulebook.resolve(state, inputs, session.seed)

    game.turn = session.run_turn
    game.save(update_fields=["turn"])
    run = Run.objects.create(
        game=game,
        turn=game.turn,
        session=session,
        state_before=pack(state),
        rolled=pack(resolved.rolls.made),
        orders_used=[[club, version.number] for club, version in sorted(orders.items())],
    )
    save_state(game, resolved, to_data(state), in_run=True)
    record_seats(game, state)
    record_trades(game, resolved)
    lapse_overtaken(game, resolved)
    session.played_at, session.due_at = timezone.now(), None
    session.save(update_fields=["played_at", "due_at"])
    publish_seed(game, session)
    open_session(game, resolved.session)
    add_turns(game, game.turn)
    if inputs.undone:
        after_rerun(game, session, resolved)
    bring_settings_back(game, resolved.season)
    managers = game.clubs.exclude(manager=None).values_list("manager", flat=True)
    queue_about(game, managers, "report", f"Your report for {session.in_sentence}", run.pk)
    queue_chat(game, session.pk, *_chat_posts(resolved))
    ask_for_approval(game, resolved)
    if alerts := [each.text for each in resolved.journal.notices if each.audience == "gm"]:
        tell_gms(game, f"For your attention after {session.in_sentence}", "\n\n".join(alerts))


def _chat_posts(resolved: AnyGame) -> Iterator[PostKind]:
    yield "results"
    if resolved.journal.sales:
        yield "sales"
    if any(each.deal for each in resolved.journal.computer_trades):
        yield "deals"


def _is_due(game: Game, session_id: int) -> bool:
    session = game.open_session
    return (
        session.pk == session_id
        and game.status == Game.Status.RUNNING
        and session.due_at is not None
        and session.due_at <= timezone.now()
    )


def _begin_attempt(game: Game, session_id: int) -> bool:
    """Count an attempt in a transaction of its own, so that even a killed run is counted."""
    with locked(game):
        session, now = game.open_session, timezone.now()
        if not _is_due(game, session_id):
            return False
        if session.attempted_at and timedelta() <= now - session.attempted_at < RETRY_AFTER:
            return False
        if session.attempts >= MAX_ATTEMPTS:
            _hold(game, _why_it_failed(game))
            return False
        if not session.forced and (outage := _outage(game, now)):
            session.excuses_all = True
            session.save(update_fields=["excuses_all"])
            _hold(game, outage)
            return False
        session.attempts += 1
        session.attempted_at = now
        session.save(update_fields=["attempts", "attempted_at"])
        return True


def _outage(game: Game, now: datetime) -> str | None:
    """Why some club's orders may be missing through no fault of its own."""
    session = game.open_session
    if was_down(session, now) and _was_any_shut_out(game, game.clubs.all()):
        return SITE_WAS_DOWN
    if is_unread(session) and _was_any_shut_out(game, clubs_with_codes(session)):
        return MAIL_IS_UNREAD
    return None


def _was_any_shut_out(game: Game, clubs: QuerySet[Club]) -> bool:
    """A club with no match has still lost something if it never got to an auction."""
    key = game.open_session.key
    if missing_clubs(game).filter(pk__in=clubs).exclude(pk__in=closed_clubs(game, key)).exists():
        return True
    unheard = clubs_yet_to_bid(game).filter(pk__in=clubs).exclude(pk__in=clubs_owing_orders(game))
    can_bid = unheard.exclude(pk__in=closed_clubs(game, key, BIDS))
    return open_lots(game).exists() and can_bid.exists()


def _why_it_failed(game: Game, error: Exception | None = None) -> str:
    """Everyone can read this, so it never has the error's own text, which may quote orders."""
    where = where_it_failed(error) if error else ""
    try:
        with transaction.atomic():
            faults = game.rulebook.audit(load_state(game))[:FAULTS_SHOWN]
    except Exception:
        # What broke the run may break the audit too, and the game must still be held.
        logger.exception("Can't audit %s", game)
        faults = []
    found = ["The audit found:", *faults] if faults else []
    return " ".join(filter(None, [FAILED, where, *found]))


def _hold(game: Game, reason: str) -> None:
    game.set_status(Game.Status.HELD, reason)
    text = f"{game.open_session} is held for the GM. {reason}"
    log(game, text)
    tell_gms(game, "A session is held", f"{text} You can postpone it or run it from the console.")
