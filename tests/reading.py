"""Reading pages as a visitor does."""

from html.parser import HTMLParser

from django.db import connection
from django.db.models import Count
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from gamemaster.controls import advance
from tests.games import play_to_league_matches


class Page(HTMLParser):
    """A page's words without its hidden list items, and its links and link preview."""

    def __init__(self, response):
        super().__init__()
        assert response.status_code == 200
        self.html = response.content.decode()
        self.links, self.preview, self._words, self._hidden = [], {}, [], False
        self.feed(self.html)
        self.text = " ".join(" ".join(self._words).split())

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "li":
            self._hidden = "hidden" in attrs
        elif tag == "a":
            self.links.append(attrs["href"])
        elif tag == "meta" and "property" in attrs:
            self.preview[attrs["property"]] = attrs["content"]

    def handle_endtag(self, tag):
        if tag == "li":
            self._hidden = False

    def handle_data(self, data):
        if not self._hidden:
            self._words.append(data)


def address(name, game, *args):
    return reverse(name, args=[game.slug, *args])


def count_queries(client, path):
    with CaptureQueriesContext(connection) as queries:
        assert client.get(path).status_code == 200
    return len(queries)


def play_league_match(game):
    fixture = play_to_league_matches(game)
    advance(game)
    return game.fixtures.get(pk=fixture.pk)


def reference_pages(game, club):
    """One of each page about clubs, players and statistics."""
    player = club.players.annotate(matches=Count("appearances")).latest("matches")
    names = ["leaders", "all_time_leaders", "honours", "seasons", "managers"]
    pages = [
        address("public:clubs", game),
        address("public:club", game, club),
        address("public:history", game, club),
        address("public:search", game),
        address("public:player", game, player),
        address("public:leaders", game) + "?board=keeping",
        *(address(f"public:{name}", game) for name in names),
    ]
    if game.rules == "manager":
        fixtures = game.fixtures.filter(competition__kind="division")
        referee = (fixtures.exclude(home_goals=None) or fixtures)[0].referee
        pages += [address(f"manager:{name}", game) for name in ("awards", "referees")]
        pages.append(address("manager:referee", game, referee))
    return pages
