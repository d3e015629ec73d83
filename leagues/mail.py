"""Putting mail in the outbox, and choosing which kinds to get. `messaging` sends the mail."""

from collections.abc import Callable, Collection, Iterable
from datetime import timedelta

from django.conf import settings
from django.contrib.auth.models import User
from django.db import connection, transaction
from django.dispatch import Signal
from django.utils import timezone

from leagues.arrival import more_saves_wait
from leagues.models import Game, Mail, Subscription
from leagues.models.mail import Kind
from leagues.rate_limits import HOUR, RateLimit

# Sent after a transaction that added to the outbox has committed. `messaging` then starts a sender.
mail_queued = Signal()

# A rival could make and withdraw offers for ever. Over the limit, they are shown only on the site.
FROM_RIVALS = ("trade", "friendly")
LIMIT_FROM_RIVALS = RateLimit(30, HOUR)
# Its reader has no account, so this is not one of the kinds that can be switched off.
INVITATION = "invitation"
# Sending a receipt costs as much as the save did, so in a rush it is left for a later sweep.
RUSH_WAIT = timedelta(seconds=10)


def queue_mail(game: Game, to: User, kind: Kind, subject: str, text: str) -> None:
    if game.is_solo and kind != "account":  # Its player sees everything as it happens.
        return
    if kind in FROM_RIVALS:
        earlier = game.mail.filter(to=to, kind__in=FROM_RIVALS)
        if LIMIT_FROM_RIVALS.seconds_to_wait(earlier, "queued_at", timezone.now()):
            return
    Mail.objects.create(game=game, to=to, kind=kind, subject=_subject(game, subject), text=text)
    send_after_commit()


def queue_about(game: Game, user_ids: Iterable[int], kind: Kind, subject: str, about: int) -> None:
    """Queue mail whose text is written when it is sent. A repeat of the same mail is ignored."""
    if game.is_solo:
        return
    subject = _subject(game, subject)
    in_rush = more_saves_wait.get()
    due_at = timezone.now() + (RUSH_WAIT if in_rush else timedelta())
    mail = [
        Mail(game=game, to_id=pk, kind=kind, subject=subject, about=about, due_at=due_at)
        for pk in user_ids
    ]
    if Mail.objects.bulk_create(mail, ignore_conflicts=True) and not in_rush:
        send_after_commit()


def queue_invitation(game: Game, invitation: int, subject: str) -> None:
    """The address and the link are read from the invitation when it is sent."""
    game.mail.create(kind=INVITATION, subject=_subject(game, subject), about=invitation)
    send_after_commit()


def tell_gms(game: Game, subject: str, text: str) -> None:
    for gm in game.gms.all():
        queue_mail(game, gm, "gm", subject, text)


def subscription_of(game: Game, user: User) -> Subscription:
    return game.subscriptions.get_or_create(user=user)[0]


def switch_mail(subscription: Subscription, off: Collection[str], on: Collection[str] = ()) -> None:
    with transaction.atomic():
        subscription.refresh_from_db(from_queryset=Subscription.objects.select_for_update())
        subscription.off = sorted({*subscription.off, *off} - set(on))
        subscription.save(update_fields=["off"])


def send_after_commit() -> None:
    if settings.MAIL_CONFIGURED:
        wake_sender(_announce)


def wake_sender(announce: Callable[[], None]) -> None:
    """Ask for a sender once per transaction. Asking can take a second if the broker is down."""
    if not any(hook[1] is announce for hook in connection.run_on_commit):
        transaction.on_commit(announce, robust=True)


def _announce() -> None:
    mail_queued.send(Mail)


def _subject(game: Game, subject: str) -> str:
    return " ".join(f"{game.name}: {subject}".split())[:200]
