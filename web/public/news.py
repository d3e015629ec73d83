"""The public news of a turn, from its run and from the moves that were made after the run."""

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


def news(game: Game, turn: int, **only: bool) -> list[tuple[str, list[str]]]:
    notices = game.notices.filter(turn=turn, audience="public", **only)
    topics: dict[str, list[str]] = {topic: [] for topic in LEADING_TOPICS}
    for topic, text in notices.values_list("topic", "text"):
        topics.setdefault(topic, []).append(text)
    # A notice about two clubs is written once for each.
    return [(topic, list(dict.fromkeys(texts))) for topic, texts in topics.items() if texts]


def headlines(game: Game) -> list[tuple[str, list[str]]]:
    topics = news(game, game.turn)[:HEADLINE_TOPICS]
    return [(topic, texts[:HEADLINES_PER_TOPIC]) for topic, texts in topics]
