"""A game's Atom feed: one entry for each session played."""

from datetime import datetime
from typing import NamedTuple

from django.contrib.syndication.views import Feed
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.feedgenerator import Atom1Feed, SyndicationFeed

from leagues.models import Game, Session
from matches.models import Fixture
from matches.queries import listed
from web.common.requests import requested_game
from zine.contents import Story
from zine.reading import lead_stories

ENTRIES = 6


class Entry(NamedTuple):
    session: Session
    story: Story | None
    results: list[Fixture]


class DatedFeed(Atom1Feed):
    def latest_post_date(self) -> datetime:
        """With no entries Django gives the present time, so every drawing would differ."""
        opened_at: datetime = self.feed["opened_at"]
        return super().latest_post_date() if self.items else opened_at


class SessionFeed(Feed[Entry, Game]):
    feed_type = DatedFeed

    def get_object(self, request: HttpRequest, *args: object, **kwargs: object) -> Game:
        return requested_game(request, str(kwargs["slug"]))

    def get_feed(self, obj: Game, request: HttpRequest) -> SyndicationFeed:
        feed = super().get_feed(obj, request)
        if obj.private:  # Some readers go on to use the feed's own address, so it needs the key.
            feed.feed["feed_url"] = request.build_absolute_uri()
        return feed

    def feed_extra_kwargs(self, obj: Game) -> dict[str, datetime]:
        return {"opened_at": obj.open_session.opened_at}

    def title(self, game: Game) -> str:
        return game.name

    author_name = title

    def link(self, game: Game) -> str:
        return game.get_absolute_url()

    def items(self, game: Game) -> list[Entry]:
        sessions = list(game.sessions.filter(turn__lt=game.turn).reverse()[:ENTRIES])
        leads = lead_stories(game, [each.run_turn for each in sessions])
        entries = {each.key: Entry(each, leads.get(each.run_turn), []) for each in sessions}
        if sessions:
            recent = game.fixtures.filter(
                season__gte=sessions[-1].season,
                match__turn__range=(sessions[-1].run_turn, game.turn),
            )
            for fixture in listed(recent):
                entries[fixture.season, fixture.session].results.append(fixture)
        return list(entries.values())

    def item_title(self, item: Entry) -> str:
        return str(item.session)

    def item_description(self, item: Entry) -> str:
        return render_to_string("public/feed_entry.html", item._asdict())

    def item_link(self, item: Entry) -> str:
        return item.session.get_absolute_url()

    def item_pubdate(self, item: Entry) -> datetime | None:
        return item.session.played_at

    item_updateddate = item_pubdate
