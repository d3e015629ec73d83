"""Acting on one mail from the mailbox. Whatever it says, only the club's manager is answered."""

import logging
from dataclasses import replace
from functools import partial

from django.contrib.auth.models import User
from django.db import DatabaseError, IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from auctions.bids import latest_bids
from auctions.team_sheets import has_sheet_lines, read_sheet, send_reading
from engine.problems import Refused
from leagues.lock import locked
from leagues.mail import queue_about, subscription_of
from leagues.rate_limits import HOUR, RateLimit
from leagues.sessions import require_open
from matches.models import Version
from matches.orders import latest_orders
from messaging.models import MailedSheet, Reply
from messaging.replies.codes import club_of, is_to_come, sheets_named_in
from messaging.replies.incoming import Incoming
from messaging.replies.intent import Wanted, wanted_sheet
from messaging.replies.mailbox import MAX_BYTES
from messaging.replies.switch import live_settings

Outcome = Reply.Outcome

REPLIES = RateLimit(30, HOUR)  # From one club.
MAX_STRANGERS = 3  # Addresses that a manager is warned of, in a session.
MAX_SAME_ANSWERS = 3  # In a session. An automatic answer that isn't marked as one then runs out.

TOO_BIG = f"The mail is over {MAX_BYTES // 1_000_000} MB, or has too many parts. Attach nothing."
TOO_MANY = (
    f"The site reads {REPLIES.count} of your mails in an hour, and will ignore any more for now. "
    "You can still use the order form."
)
MISSED = (
    "The mail came in time, but the session was played before the site could read its mailbox. "
    "Tell your GM, who can undo the session."
)
PART_OF_A_SHEET = (
    "What you typed above the quote has no side for some of your matches, and a sheet replaces "
    "all your orders. To change only some lines, change them within the quoted sheet."
)
FAULT = "The site failed while it read your sheet. Please use the order form."
SUBJECTS = {
    Outcome.SAVED: "Your sheet was saved",
    Outcome.REPEATED: "Your sheet was already in force",
    Outcome.REFUSED: "Your sheet was not saved",
    Outcome.UNCHANGED: "Your reply changed nothing",
    Outcome.STRANGER: "A sheet from an unknown address was not saved",
}

logger = logging.getLogger(__name__)


def receive(mail: Incoming) -> bool:
    """Says whether the mail had one of the site's codes, and so is now to be deleted."""
    named = [] if mail.is_from_site else sheets_named_in(mail.all_text)
    working = [each for each in named if _works(each)]
    if working and not mail.is_automatic:
        sheet = next(filter(is_to_come, working), working[0])
        try:
            with locked(club_of(sheet).game, shared=True):
                if _works(sheet):
                    _receive(mail, sheet, named)
        except IntegrityError:
            # Another worker may have stored the same mail while this one was reading it.
            if not Reply.objects.filter(fingerprint=mail.fingerprint).exists():
                raise
    return bool(named)


def _works(sheet: MailedSheet) -> bool:
    return not sheet.is_revoked and live_settings().filter(pk=sheet.setting_id).exists()


def _receive(mail: Incoming, sheet: MailedSheet, named: list[MailedSheet]) -> None:
    if Reply.objects.filter(fingerprint=mail.fingerprint).exists():
        return
    reply = Reply(
        sheet=sheet,
        fingerprint=mail.fingerprint,
        message_id=mail.message_id,
        sender="".join(filter(str.isprintable, mail.sender))[:254],
        arrived_at=min(mail.arrived, timezone.now()),
    )
    if mail.sender not in (_manager(sheet).email.lower(), *sheet.setting.addresses):
        return _warn_of_stranger(reply)
    own = Reply.objects.filter(sheet__setting=sheet.setting_id).exclude(outcome=Outcome.STRANGER)
    if REPLIES.seconds_to_wait(own, "arrived_at", reply.arrived_at):
        if own.latest("pk").problems != [TOO_MANY]:
            reply.outcome, reply.problems = Outcome.REFUSED, [TOO_MANY]
            _store(reply, answer=True)
        return None

    # A reply to one's own reply quotes that sheet too.
    in_thread = own.filter(message_id__in=mail.replies_to).exclude(text="")
    earlier = [*(each.text for each in named), *in_thread.values_list("text", flat=True)]
    try:
        with transaction.atomic():
            reply.outcome = _act(mail, reply, earlier)
    except Refused as refusal:
        reply.outcome, reply.problems = Outcome.REFUSED, [each.message for each in refusal.problems]
    except DatabaseError:
        raise  # The mail stays in the mailbox, and is read again.
    except Exception:
        logger.exception("A reply to %s can't be read", sheet)
        reply.outcome, reply.problems = Outcome.REFUSED, [FAULT]
    return _store(reply, answer=_needs_answer(reply))


def _act(mail: Incoming, reply: Reply, earlier: list[str]) -> Reply.Outcome:
    if mail.is_too_big:
        raise Refused(TOO_BIG)
    sheet, game = reply.sheet, club_of(reply.sheet).game
    wanted = wanted_sheet(mail.body(), sheet.text, earlier, partial(has_sheet_lines, game))
    if wanted is None:
        return Outcome.UNCHANGED
    reply.text = wanted.text if wanted.is_framed else ""
    played = game.sessions.filter(season=sheet.season, number=sheet.session).exclude(played_at=None)
    if played.filter(deadline__gte=reply.arrived_at).exists():
        raise Refused(MISSED)
    require_open(game, sheet.season, sheet.session, reply.arrived_at)
    return _save(reply, wanted)


def _save(reply: Reply, wanted: Wanted) -> Reply.Outcome:
    sheet = reply.sheet
    club, key = club_of(sheet), (sheet.season, sheet.session)
    last_orders, last_bids = latest_orders(club, *key), latest_bids(club, *key)
    reading = read_sheet(club, *key, wanted.text)
    read = reading.sheet
    try:
        mailed = read_sheet(club, *key, sheet.text).sheet
    except Refused:  # It came back with its errors, or a player in it has left since.
        mailed = None

    if mailed and not wanted.is_confirmed:
        same_orders, same_bids = read.orders == mailed.orders, read.bids == mailed.bids
        if same_orders and same_bids and wanted.is_framed and sheet.kind != Outcome.REFUSED:
            return Outcome.UNCHANGED
        # A part that was only quoted must not undo what has been sent since it was mailed.
        mailed_at = sheet.mailed_at.replace(microsecond=0)  # IMAP's times are in whole seconds.
        if same_orders and last_orders and last_orders.sent_at >= mailed_at:
            read = replace(read, orders=None)
        if same_bids and last_bids and last_bids.sent_at >= mailed_at:
            read = replace(read, bids=None)
    if read.orders is not None:
        _refuse_if_newer(last_orders, reply)
        sides = mailed.orders.lineups.keys() if mailed and mailed.orders else set[int]()
        if not wanted.is_framed and sides - read.orders.lineups.keys():
            raise Refused(PART_OF_A_SHEET)
    if read.bids is not None:
        _refuse_if_newer(last_bids, reply)

    replaces = last_orders.number if last_orders else 0
    sent = send_reading(
        club,
        *key,
        replace(reading, sheet=read),
        by=_manager(sheet),
        arrived=reply.arrived_at,
        replaces=replaces,
    )
    is_new = sent.orders not in (None, last_orders) or sent.bids not in (None, last_bids)
    return Outcome.SAVED if is_new else Outcome.REPEATED


def _refuse_if_newer(last: Version | None, reply: Reply) -> None:
    if last and last.sent_at > reply.arrived_at:
        things = last._meta.verbose_name_plural
        raise Refused(f"Other {things} were sent after this mail arrived, and they stand.")


def _needs_answer(reply: Reply) -> bool:
    sheet = reply.sheet
    alike = _in_session(sheet).filter(outcome=reply.outcome, is_answered=True)
    if reply.outcome == Outcome.SAVED:
        # The usual receipts are the answer, unless the manager has switched them off.
        off = subscription_of(club_of(sheet).game, _manager(sheet)).off
        return "receipt" in off or "bid_receipt" in off
    if reply.outcome == Outcome.UNCHANGED:
        # Someone who wrote "that's fine" must learn that it sent nothing. One note is enough.
        return sheet.kind in ("sheet", "reminder") and is_to_come(sheet) and not alike.exists()
    same = [each for each in alike.values_list("problems", flat=True) if each == reply.problems]
    return len(same) < MAX_SAME_ANSWERS


def _warn_of_stranger(reply: Reply) -> None:
    warned = _in_session(reply.sheet).filter(outcome=Outcome.STRANGER)
    if warned.count() < MAX_STRANGERS and not warned.filter(sender=reply.sender).exists():
        reply.outcome = Outcome.STRANGER
        _store(reply, answer=True)


def _store(reply: Reply, *, answer: bool) -> None:
    reply.is_answered = answer
    reply.save()
    if answer:
        sheet, subject = reply.sheet, SUBJECTS[Outcome(reply.outcome)]
        queue_about(club_of(sheet).game, [_manager(sheet).pk], "reply", subject, reply.pk)


def _in_session(sheet: MailedSheet) -> QuerySet[Reply]:
    return Reply.objects.filter(
        sheet__setting=sheet.setting_id, sheet__season=sheet.season, sheet__session=sheet.session
    )


def _manager(sheet: MailedSheet) -> User:
    user = sheet.setting.tenure.user
    assert user
    return user
