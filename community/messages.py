"""Private messages between a game's people."""

from dataclasses import dataclass

from django.conf import settings
from django.contrib.auth.models import User
from django.db.models import Case, Count, F, Max, Q, QuerySet, When
from django.urls import reverse
from django.utils import timezone

from community import writing
from community.models import Message
from engine.problems import Refused, refuse_errors
from leagues.lock import locked
from leagues.mail import queue_mail
from leagues.models import Game
from leagues.snapshots import after_snapshot


@dataclass(frozen=True)
class Conversation:
    other: User
    last: Message
    unread: int


def send_message(game: Game, sender: User, recipient: User, body: str) -> Message:
    body = writing.tidy_text(body)
    refuse_errors(writing.check_length("body", body, writing.MAX_COMMENT_LENGTH))
    with locked(game):
        writing.writers_club(game, sender)
        if recipient == sender or not writing.people(game).contains(recipient):
            raise Refused(f"You can write only to the other managers and GMs of {game}.")
        since = timezone.now() - writing.BURST
        last = between(game, sender, recipient).filter(sent_at__gt=since).first()
        if last and (last.sender_id, last.body) == (sender.pk, body):
            return last  # A double click.
        recent = game.messages.filter(sender=sender, sent_at__gt=since)
        writing.limit_pace(recent, "sent_at", "messages")
        if not unread(game, recipient).exists():
            # The GM can see the outbox, so the mail contains neither the message nor its sender's
            # name.
            link = settings.SITE_URL + reverse("community:messages", args=[game.slug])
            queue_mail(game, recipient, "message", "You have a message", f"Read it at {link}")
        return game.messages.create(sender=sender, recipient=recipient, body=body)


def between(game: Game, one: User, other: User) -> QuerySet[Message]:
    return game.messages.filter(Q(sender=one, recipient=other) | Q(sender=other, recipient=one))


def unread(game: Game, user: User) -> QuerySet[Message]:
    return game.messages.filter(recipient=user, read=False)


def mark_read(game: Game, user: User, sender: User) -> None:
    waiting = unread(game, user).filter(sender=sender)
    # Even an update of no rows would wait for SQLite's write lock, which a run may hold.
    if shown := list(waiting.values_list("pk", flat=True)):
        after_snapshot(lambda: game.messages.filter(pk__in=shown).update(read=True))


def conversations(game: Game, user: User) -> list[Conversation]:
    """The user's conversations, latest first."""
    rows = (
        game.messages.filter(Q(sender=user) | Q(recipient=user))
        .values(other=Case(When(sender=user, then=F("recipient")), default=F("sender")))
        .annotate(last=Max("pk"), waiting=Count("pk", filter=Q(recipient=user, read=False)))
    )
    waiting = {row["last"]: row["waiting"] for row in rows}
    return [
        Conversation(last.recipient if last.sender == user else last.sender, last, waiting[last.pk])
        for last in game.messages.filter(pk__in=waiting).select_related("sender", "recipient")
    ]
