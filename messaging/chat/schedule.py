"""The posts that each sweep looks for: a deadline that is near, and an auction that is open."""

from datetime import datetime

from auctions.bids import open_lots
from leagues.chat import queue_chat
from leagues.models import ChatChannel, Game, Session
from leagues.models.chat import PostKind
from messaging.reminders import is_time_to_remind


def queue_scheduled_posts(now: datetime) -> None:
    channels = {channel.game_id: channel for channel in ChatChannel.objects.defer("address")}
    sessions = Session.objects.filter(
        game__in=channels, game__status=Game.Status.RUNNING, due_at__gt=now, deadline__gt=now
    )
    for session in sessions.select_related("game"):
        game, channel = session.game, channels[session.game_id]
        game.open_session = session
        assert session.deadline
        if open_lots(game).exists():
            _queue_once(game, channel, "lots", session.pk)
        if is_time_to_remind(session, now):
            # It is keyed by the time, so a postponed deadline gets a post of its own.
            _queue_once(game, channel, "deadline", int(session.deadline.timestamp()))


def _queue_once(game: Game, channel: ChatChannel, kind: PostKind, about: int) -> None:
    if channel.takes(kind) and not channel.posts.filter(kind=kind, about=about).exists():
        queue_chat(game, about, kind)
