"""The public news of a turn, from its run and from the moves that were made after the run."""

from collections.abc import Iterable
from typing import NamedTuple

from leagues.models import Game

# These topics come first, in this order. The others keep the order in which the run wrote them.
LEADING_TOPICS = (
    "Honours",
    "Promotion and relegation",
    "Play-offs",
    "Trades",
    "Cup draws",
    "Cups",
    "Auction",
    "Transfers",
    "Suspensions",
    "Injuries",
)
HEADLINE_TOPICS, HEADLINES_PER_TOPIC = 5, 2

Topics = list[tuple[str, list[str]]]


class Item(NamedTuple):
    in_run: bool
    topic: str
    text: str


def public_notices(game: Game, turn: int) -> list[Item]:
    notices = game.notices.filter(turn=turn, audience="public")
    return [Item(*row) for row in notices.values_list("in_run", "topic", "text")]


def by_topic(notices: Iterable[Item]) -> Topics:
    topics: dict[str, list[str]] = {topic: [] for topic in LEADING_TOPICS}
    for _, topic, text in notices:
        topics.setdefault(topic, []).append(text)
    # A notice about two clubs is written once for each.
    return [(topic, list(dict.fromkeys(texts))) for topic, texts in topics.items() if texts]


def headlines(game: Game) -> Topics:
    topics = by_topic(public_notices(game, game.turn))[:HEADLINE_TOPICS]
    return [(topic, texts[:HEADLINES_PER_TOPIC]) for topic, texts in topics]
