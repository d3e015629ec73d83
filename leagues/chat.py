"""Putting posts for a game's group chat in the outbox. `messaging.chat` words and sends them."""

from django.dispatch import Signal

from leagues.mail import wake_sender
from leagues.models import ChatChannel, ChatPost, Game, Session
from leagues.models.chat import PostKind
from leagues.models.mail import OUT_OF_DATE

posts_queued = Signal()  # As `leagues.mail.mail_queued` is for mail.


def channel_of(game: Game) -> ChatChannel | None:
    return ChatChannel.objects.filter(game=game).first()


def queue_chat(game: Game, about: int, *kinds: PostKind) -> None:
    """Queue a post of each of these kinds that the game's chat takes, if it has a chat."""
    channel = channel_of(game)
    if channel and (taken := [kind for kind in kinds if channel.takes(kind)]):
        posts = [ChatPost(channel=channel, kind=kind, about=about) for kind in taken]
        ChatPost.objects.bulk_create(posts, ignore_conflicts=True)
        post_after_commit()


def post_after_commit() -> None:
    wake_sender(_announce)


def _announce() -> None:
    posts_queued.send(ChatPost)


def queue_undo(game: Game, session: Session) -> None:
    """Drop the run's unsent posts. If the session is played again, that run queues its own."""
    unsent = ChatPost.objects.filter(channel__game=game, state=ChatPost.State.WAITING)
    of_the_run = unsent.filter(kind__in=["results", "sales", "deals"], about=session.pk)
    of_the_run.update(state=ChatPost.State.DROPPED, why=OUT_OF_DATE)
    queue_chat(game, session.pk, "undo")
