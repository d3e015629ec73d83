"""Sending the chat posts that are in the outbox. Several processes may do it at once."""

import logging

from django.db import DatabaseError
from django.db.models import Exists, OuterRef, QuerySet

from leagues.models import ChatChannel, ChatPost
from leagues.models.mail import OUT_OF_DATE
from messaging.chat.delivery import NotDelivered, deliver
from messaging.chat.formatting import split_post
from messaging.chat.wording import write_post
from messaging.retries import UNWRITTEN, back_off, due, finish, is_stale, take_next

State = ChatPost.State
SWITCHED_OFF = "The GM has switched that topic off."

logger = logging.getLogger(__name__)


def is_any_due() -> bool:
    return due(_first_in_line()).exists()


def send_due() -> None:
    while post := take_next(_first_in_line().select_related("channel__game")):
        _send(post)


def _first_in_line() -> QuerySet[ChatPost]:
    """A chat gets its posts in order. One that is down costs one attempt, however many wait."""
    earlier = ChatPost.objects.filter(
        channel=OuterRef("channel"), state=State.WAITING, pk__lt=OuterRef("pk")
    )
    return ChatPost.objects.exclude(Exists(earlier))


def _send(post: ChatPost) -> None:
    channel = post.channel
    if not channel.takes(post.kind):
        return finish(post, State.DROPPED, SWITCHED_OFF)
    try:
        text = None if is_stale(post) else write_post(post)
    except Exception as error:
        logger.exception("%s could not be written", post)
        if isinstance(error, DatabaseError):
            return back_off(post, UNWRITTEN)
        # Another attempt would fail too, and the chat's later posts would wait behind it.
        _note_trouble(channel, "The site failed to write a post. Tell its host.")
        return finish(post, State.FAILED, UNWRITTEN)
    if text is None:
        return finish(post, State.DROPPED, OUT_OF_DATE)

    # The GM may change the address meanwhile, and a new chat must get the whole post.
    progress = ChatPost.objects.filter(pk=post.pk, channel__address=channel.address)
    try:
        for message in split_post(channel.service, text)[post.messages_sent :]:
            deliver(channel.service, channel.address, message)
            post.messages_sent += 1
            progress.update(messages_sent=post.messages_sent)
    except NotDelivered as refusal:
        logger.warning("%s was not sent: %s", post, refusal.why)
        _note_trouble(channel, refusal.why)
        if refusal.is_final:
            return finish(post, State.FAILED, refusal.why)
        return back_off(post, refusal.why, refusal.wait)
    _note_trouble(channel, "")
    return finish(post, State.SENT)


def _note_trouble(channel: ChatChannel, why: str) -> None:
    ChatChannel.objects.filter(pk=channel.pk, address=channel.address).update(trouble=why)
