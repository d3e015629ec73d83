"""Putting mail in the outbox, and choosing which to get. gamemaster.mail sends it."""

import logging
from collections.abc import Collection, Iterable

from celery import current_app
from django.conf import settings
from django.contrib.auth.models import User
from django.db import connection, transaction
from django.utils import timezone
from kombu.exceptions import OperationalError

from leagues.models import Game, Mail, Subscription
from leagues.models.mail import Kind
from matches.limits import HOUR, RateLimit

logger = logging.getLogger(__name__)

# A rival could make and withdraw offers for ever. Over the limit, they are shown only on the site.
FROM_RIVALS = ("trade", "friendly")
LIMIT_FROM_RIVALS = RateLimit(30, HOUR)


def queue_mail(game: Game, to: User, kind: Kind, subject: str, text: str) -> None:
    if kind in FROM_RIVALS:
        earlier = game.mail.filter(to=to, kind__in=FROM_RIVALS)
        if LIMIT_FROM_RIVALS.seconds_to_wait(earlier, "queued_at", timezone.now()):
            return
    Mail.objects.create(game=game, to=to, kind=kind, subject=_subject(game, subject), text=text)
    send_after_commit()


def queue_about(game: Game, user_ids: Iterable[int], kind: Kind, subject: str, about: int) -> None:
    """Mail that is written only as it is sent. Nobody gets two of a kind about the same thing."""
    subject = _subject(game, subject)
    mail = [Mail(game=game, to_id=pk, kind=kind, subject=subject, about=about) for pk in user_ids]
    if Mail.objects.bulk_create(mail, ignore_conflicts=True):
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
    """Once a transaction, since each try can take a second while the broker is down."""
    asked = any(hook[1] is _ask_for_sender for hook in connection.run_on_commit)
    if settings.MAIL_CONFIGURED and not asked:
        transaction.on_commit(_ask_for_sender, robust=True)


def _ask_for_sender() -> None:
    try:
        current_app.send_task("gamemaster.tasks.send_mail")
    except OperationalError as error:
        logger.warning("Mail is left for the next sweep. The broker said: %s", error)


def _subject(game: Game, subject: str) -> str:
    return " ".join(f"{game.name}: {subject}".split())[:200]
