"""The posts that each sweep looks for: a deadline that is near, and an auction that is open."""

from datetime import datetime

from auctions.bids import open_lots
from leagues.chat import queue_chat
from leagues.models import ChatChannel, Game
from leagues.models.chat import PostKind
from messaging.reminders import reminder_time


def queue_scheduled_posts(game: Game, channel: ChatChannel, now: datetime) -> None:
    session = game.open_session
    assert session.deadline
    if open_lots(game).exists():
        _queue_once(game, channel, "lots", session.pk)
    if reminder_time(session) <= now:
        # It is keyed by the time, so a postponed deadline gets a post of its own.
        _queue_once(game, channel, "deadline", int(session.deadline.timestamp()))


def _queue_once(game: Game, channel: ChatChannel, kind: PostKind, about: int) -> None:
    if channel.takes(kind) and not channel.posts.filter(kind=kind, about=about).exists():
        queue_chat(game, about, kind)
