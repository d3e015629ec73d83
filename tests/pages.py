"""Finding pages' addresses, and reading pages through Django's test client."""

import html
import re
from html.parser import HTMLParser

from django.db import connection
from django.db.models import Count
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import get_resolver, reverse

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
    names = ["leaders", "all_time_leaders", "honours", "records", "seasons", "managers"]
    pages = [
        page_url("public:clubs", game),
        page_url("public:club", game, club),
        page_url("public:history", game, club),
        page_url("public:club_records", game, club),
        page_url("public:search", game),
        page_url("public:player", game, player),
        page_url("public:leaders", game) + "?board=keeping",
        *(page_url(f"public:{name}", game) for name in names),
    ]
    if game.rules == "manager":
        fixtures = game.fixtures.filter(competition__kind="division")
        referee = (fixtures.exclude(home_goals=None) or fixtures)[0].referee
        pages += [page_url(f"manager:{name}", game) for name in ("awards", "referees")]
        pages.append(page_url("manager:referee", game, referee))
    return pages


def page_url(name, game, *parts):
    """A name with no namespace is looked for in the public, desk and manager pages."""
    if ":" not in name:
        spaces = get_resolver().namespace_dict
        (space,) = (s for s in ("public", "desk", "manager") if name in spaces[s][1].reverse_dict)
        name = f"{space}:{name}"
    return reverse(name, args=[game.slug, *parts])


def client_for(user):
    client = Client()
    client.force_login(user)
    return client


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", markup)).split())
