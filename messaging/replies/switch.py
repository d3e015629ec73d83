"""Turning orders by reply on and off, and queueing the sheets of those who have turned it on."""

from collections.abc import Sequence

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from clubs.models import Club
from clubs.seats import locked_for, present_tenure
from engine.problems import Problem, Refused
from leagues.mail import queue_about
from leagues.models import Game
from leagues.rate_limits import HOUR, RateLimit
from matches.closed_orders import closed_clubs
from messaging.models import ReplySetting

MAX_ADDRESSES = 5
SHEETS_ON_REQUEST = RateLimit(10, HOUR)


def live_settings() -> QuerySet[ReplySetting]:
    """The settings whose codes work: they are on, and their managers still have their clubs."""
    live = ReplySetting.objects.filter(
        is_on=True,
        tenure__last_turn=None,
        tenure__user__is_active=True,
        tenure__club__active=True,
        tenure__club__manager=F("tenure__user"),
    )
    return live.exclude(tenure__user__email="") if settings.INBOX else live.none()


def setting_of(club: Club) -> ReplySetting:
    """The present manager's setting. It is unsaved if they have never made a choice."""
    tenure = present_tenure(club)
    assert tenure
    return ReplySetting.objects.filter(tenure=tenure).first() or ReplySetting(tenure=tenure)


def choose_replies(club: Club, *, is_on: bool, addresses: Sequence[str]) -> None:
    """Turning it on mails the open session's sheet. Turning it off ends the codes for good."""
    assert club.manager
    own = club.manager.email.lower()
    further = [each for each in dict.fromkeys(map(str.lower, addresses)) if each != own]
    if len(further) > MAX_ADDRESSES:
        raise Refused(Problem("addresses", f"You can give {MAX_ADDRESSES} further addresses."))
    if is_on and not settings.INBOX:
        raise Refused("This site has no mailbox, so it can't take orders by reply.")
    if is_on and not own:
        raise Refused("Give your account an email address first.")
    with locked_for(club):
        setting = setting_of(club)
        was_on, setting.is_on, setting.addresses = setting.is_on, is_on, further
        setting.save()
        if is_on and not was_on:
            setting.sheets.update(is_revoked=True)
            request_sheet(club)


def request_sheet(club: Club) -> None:
    """Have the open session's sheet mailed again, with the orders and squad as they now are."""
    with locked_for(club, shared=True):
        setting = live_settings().filter(tenure__club=club).first()
        if setting is None:
            raise Refused("Turn on orders by reply first.")
        if SHEETS_ON_REQUEST.consume(f"sheets:{setting.pk}"):
            raise Refused(f"You can ask for {SHEETS_ON_REQUEST.count} sheets in an hour.")
        ReplySetting.objects.filter(pk=setting.pk).update(mailed_for=None)
        _queue_sheets(club.game)


def queue_sheets() -> None:
    """Queue the open session's sheet for each manager who has not had it, and could send it."""
    waiting = live_settings().exclude(mailed_for__turn=F("tenure__club__game__turn"))
    for game in Game.objects.filter(pk__in=waiting.values("tenure__club__game")):
        _queue_sheets(game)


def _queue_sheets(game: Game) -> None:
    session = game.open_session
    if session.is_closed(timezone.now()):
        return
    waiting = live_settings().filter(tenure__club__game=game).exclude(mailed_for=session)
    waiting = waiting.exclude(tenure__club__in=closed_clubs(game, session.key))
    for pk, user in waiting.values_list("pk", "tenure__user"):
        with transaction.atomic():
            # Two sweeps may get here at once, and only one of them changes the row.
            unsent = ReplySetting.objects.filter(pk=pk).exclude(mailed_for=session)
            if unsent.update(mailed_for=session):
                game.mail.filter(kind="sheet", about=session.pk, to=user).delete()
                subject = f"Your team sheet for {session.in_sentence}"
                queue_about(game, [user], "sheet", subject, session.pk)
