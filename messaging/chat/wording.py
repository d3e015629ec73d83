"""What each kind of post says. A writer returns None if its post is out of date.

Posts are plain text, and are written when they are sent, so a run doesn't wait for that work.
"""

from collections.abc import Callable
from datetime import timedelta
from itertools import groupby

from django.conf import settings
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils import timezone
from django.utils.text import get_text_list

from auctions.bids import open_lots
from auctions.computer_trading import deals_of_run
from auctions.models import Offer
from auctions.rulings import describe_lot
from auctions.state import read_lot
from community.models import Post
from engine.words import in_words
from leagues.models import ChatChannel, ChatPost, Game, Session
from matches.queries import listed
from messaging.chat.formatting import Text
from messaging.reminders import clubs_to_remind
from zine.reading import lead_story

HOUR = timedelta(hours=1)
# All that is said about a private game, in a chat that may have outsiders in it.
PRIVATE_HEADINGS = {
    "deadline": "The next deadline is near.",
    "results": "A session has been played.",
    "lots": "An auction is open.",
    "sales": "An auction has ended.",
    "trade": "A trade has been made.",
    "deals": "Computer clubs have traded.",
    "overruled": "The GM has ruled on a trade.",
    "announcement": "There is a new announcement.",
    "undo": "A session was undone.",
}


def write_post(post: ChatPost) -> Text | None:
    channel, game = post.channel, post.channel.game
    text = WRITERS[post.kind](channel, post.about)
    if text is None:
        return None
    if game.private and not channel.members_only:
        # Even a link can hold an announcement's headline.
        text = Text([PRIVATE_HEADINGS[post.kind]], _link("public:game", game))
    return _headed(game, text)


def write_test(game: Game) -> Text:
    lines = ["This is a test. The game's news will be posted here."]
    return _headed(game, Text(lines, _link("public:game", game)))


def deadline(channel: ChatChannel, timestamp: int) -> Text | None:
    game = channel.game
    session, when = game.open_session, game.open_session.deadline
    if not (_is_taking_orders(game) and when and int(when.timestamp()) == timestamp):
        return None
    missing = list(clubs_to_remind(game).order_by("name").values_list("name", flat=True))
    waiting = f", waiting for {get_text_list([*missing], 'and')}" if missing else ""
    lines = [
        f"{_in_words(when - timezone.now())} to go{waiting}.",
        f"The deadline for {session.in_sentence} is {game.rhythm.local_time(when)}.",
    ]
    return Text(lines, _link("public:game", game))


def results(channel: ChatChannel, session_id: int) -> Text | None:
    game = channel.game
    session = _played(game, session_id)
    if session is None:
        return None
    fixtures = list(listed(game.fixtures.filter(match__turn=session.run_turn)))
    lines, page = [f"{session.name} has been played."], "public:session"
    if channel.shows_scores:
        if story := lead_story(game, session.run_turn):
            lines += ["", story.headline, story.opening]
        for competition, matches in groupby(fixtures, lambda fixture: fixture.competition.name):
            lines += ["", competition]
            lines += [f"{each} ({each.settled})" if each.settled else str(each) for each in matches]
    elif fixtures:
        lines.append("Watch the matches before you see the scores:")
        page = "public:replays"
    return Text(lines, _link(page, game, *session.key))


def lots(channel: ChatChannel, session_id: int) -> Text | None:
    game = channel.game
    session, on_sale = game.open_session, [read_lot(row) for row in open_lots(game)]
    when = session.deadline
    if session.pk != session_id or not on_sale or not when or session.is_closed(timezone.now()):
        return None
    closing = f" Bids close on {game.rhythm.local_time(when)}." if game.is_ticking else ""
    lines = [
        f"An auction is open, with {len(on_sale)} lot{pluralize(len(on_sale))}.{closing}",
        *(f"{describe_lot(game, lot)}, reserve {in_words(lot.reserve, 'k')}" for lot in on_sale),
    ]
    return Text(lines, _link("public:auction", game, *session.key))


def sales(channel: ChatChannel, session_id: int) -> Text | None:
    game = channel.game
    session = _played(game, session_id)
    if session is None:
        return None
    ended = game.sales.filter(turn=session.run_turn).select_related("lot", "winner").order_by("pk")
    sold = [
        f"{describe_lot(game, read_lot(sale.lot))} to {sale.winner} for {in_words(sale.price, 'k')}"
        for sale in ended
        if sale.winner and sale.price is not None
    ]
    heading = f"The auction has ended. Lots sold: {len(sold)} of {len(ended)}."
    return Text([heading, *sold], _link("public:auction", game, *session.key))


def trade(channel: ChatChannel, offer_id: int) -> Text | None:
    offer = channel.game.offers.filter(pk=offer_id, status=Offer.Status.DONE).first()
    if offer is None:
        return None
    return Text([f"{offer} is done: {offer.summary}."], _link("public:deals", channel.game))


def deals(channel: ChatChannel, session_id: int) -> Text | None:
    game = channel.game
    session = _played(game, session_id)
    made = [f"{each}: {each.summary}." for each in deals_of_run(game, session)] if session else []
    if not made:
        return None
    return Text(["Computer clubs have traded with each other.", *made], _link("public:deals", game))


def overruled(channel: ChatChannel, offer_id: int) -> Text | None:
    statuses = Offer.Status.VETOED, Offer.Status.REVERSED
    offer = channel.game.offers.filter(pk=offer_id, status__in=statuses).first()
    if offer is None:
        return None
    lines = [f"{offer} was {offer.status}: {offer.summary}.", offer.why]
    return Text(lines, _link("public:deals", channel.game))


def announcement(channel: ChatChannel, post_id: int) -> Text | None:
    from messaging.chat.plain_text import plain_lines  # Other workers need no Markdown parser.

    post = channel.game.posts.filter(pk=post_id, status=Post.Status.SHOWN).first()
    if post is None:
        return None
    lines = [post.title, "", *plain_lines(post.body)]
    return Text(lines, _link("community:post", channel.game, post))


def undo(channel: ChatChannel, session_id: int) -> Text | None:
    """None if the session before was undone too. The post about that one covers both."""
    session = channel.game.sessions.filter(pk=session_id).first()
    if session is None:
        return None
    lines = [f"{session.name} was undone. Its results, and all that came after, no longer count."]
    return Text(lines, _link("public:log", channel.game))


WRITERS: dict[str, Callable[[ChatChannel, int], Text | None]] = {
    "deadline": deadline,
    "results": results,
    "lots": lots,
    "sales": sales,
    "trade": trade,
    "deals": deals,
    "overruled": overruled,
    "announcement": announcement,
    "undo": undo,
}


def _in_words(left: timedelta) -> str:
    hours = round(left / HOUR)
    if hours >= 23:
        return "A day"
    return {0: "Minutes", 1: "An hour"}.get(hours, f"{hours} hours")


def _is_taking_orders(game: Game) -> bool:
    return game.status == Game.Status.RUNNING and not game.open_session.is_closed(timezone.now())


def _played(game: Game, session_id: int) -> Session | None:
    return game.sessions.filter(pk=session_id).exclude(played_at=None).first()


def _headed(game: Game, text: Text) -> Text:
    """Two games may share a chat, so each post starts with its game's name."""
    first, *rest = text.lines
    return Text([f"{game}: {first}", *rest], text.link)


def _link(route: str, game: Game, *parts: object) -> str:
    return settings.SITE_URL + reverse(route, args=[game.slug, *parts])
