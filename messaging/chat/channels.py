"""Connecting, testing, changing and disconnecting a game's group chat."""

from dataclasses import asdict, dataclass

from django.contrib.auth.models import User
from django.utils.text import get_text_list

from engine.problems import Problem, Refused
from leagues.chat import channel_of, post_after_commit
from leagues.lock import locked
from leagues.log import log
from leagues.models import ChatChannel, ChatPost, Game
from leagues.rate_limits import MINUTE, RateLimit
from messaging.chat.addresses import Service, read_address
from messaging.chat.delivery import NotDelivered, deliver
from messaging.chat.formatting import split_post
from messaging.chat.wording import write_test
from messaging.retries import make_due

TEST_LIMIT = RateLimit(10, MINUTE)
NO_ADDRESS = Problem("secret_address", "Paste the chat's address.")


@dataclass(frozen=True)
class Choices:
    topics: list[str]
    shows_scores: bool
    members_only: bool


def connect(game: Game, address: str, telegram_chat: str, choices: Choices, by: User) -> None:
    """Post a test, and save everything if it arrives. With no address, test the present one.

    The test is sent at once, because the GM is waiting to know. No lock is held meanwhile.
    """
    present = channel_of(game)
    if address:
        service, address = read_address(address, telegram_chat)
    elif present:
        service, address = read_address(present.address, telegram_chat)
    else:
        raise Refused(NO_ADDRESS)
    if TEST_LIMIT.consume(f"chat-test:{by.pk}"):
        raise Refused(f"You can send {TEST_LIMIT.count} tests in a minute. Try again soon.")
    try:
        deliver(service, address, split_post(service, write_test(game))[0])
    except NotDelivered as refusal:
        ChatChannel.objects.filter(game=game, address=address).update(trouble=refusal.why)
        raise Refused(f"The test didn't arrive, so nothing was saved. {refusal.why}") from None
    with locked(game):
        channel = channel_of(game) or ChatChannel(game=game)
        is_new = channel.address != address
        channel.service, channel.address, channel.trouble = service, address, ""
        channel.save()
        if is_new:
            channel.posts.filter(state=ChatPost.State.WAITING).update(messages_sent=0)
            log(game, f"A group chat on {Service(service).label} was connected.", by)
        choose(game, choices, by)
        make_due(channel.posts.all())
        post_after_commit()


def choose(game: Game, choices: Choices, by: User) -> None:
    with locked(game):
        channel = channel_of(game)
        if channel is None:
            raise Refused(NO_ADDRESS)
        if choices != choices_of(channel):
            ChatChannel.objects.filter(pk=channel.pk).update(**asdict(choices))
            log(game, _in_words(game, choices), by)


def disconnect(game: Game, by: User) -> None:
    """Forget the address, and the posts that were waiting."""
    with locked(game):
        if channel := channel_of(game):
            channel.delete()
            log(game, "The group chat was disconnected.", by)


def choices_of(channel: ChatChannel) -> Choices:
    return Choices(channel.topics, channel.shows_scores, channel.members_only)


def _in_words(game: Game, choices: Choices) -> str:
    names = {
        "deadline": "deadlines",
        "results": "results" if choices.shows_scores else "results without scores",
    }
    topics = get_text_list([names.get(topic, topic) for topic in choices.topics], "and")
    only_links = topics and game.private and not choices.members_only
    return f"The group chat now gets {'only links to ' if only_links else ''}{topics or 'nothing'}."
