"""Visitors' pages, over every route: which are kept, what they hold, and when they are redrawn."""

from datetime import timedelta
from unittest.mock import patch

import pytest
from django.core.cache import caches
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from community.posts import set_hidden
from gamemaster.tasks import check_games, sweep
from hosting.stamps import IGNORED_COLUMNS
from leagues.feed_keys import renew_feed_key
from matches import likelihood
from matches.models import Likelihood
from tests.access.routes import ANYONE, route_cases
from tests.factories import GameFactory
from tests.games import send, undo_last

LOCAL = "django.core.cache.backends.locmem.LocMemCache"
BROWSER = {"accept-encoding": "gzip"}
SITE_PAGES = {"/", "/privacy/", "/robots.txt"}
# Anyone may open these, and yet they are not kept.
NOT_KEPT = {
    *("public:application", "public:join", "desk:unsubscribe"),  # The address is a secret.
    *("public:deadlines", "public:jobs"),  # They change with the clock.
    *("public:picture", "public:link_preview", "public:colours", "public:abbreviations"),
    *("public:zine", "desk:trades", "desk:trade"),  # Redirects, and a page of the desk.
}


@pytest.fixture(autouse=True)
def _page_cache(settings, monkeypatch):
    settings.CACHES = settings.CACHES | {"pages": {"BACKEND": LOCAL, "TIMEOUT": None}}
    settings.CACHES["pages"]["LOCATION"] = "pages"
    caches["pages"].clear()
    monkeypatch.setattr("django.test.client.store_rendered_templates", lambda *a, **k: None)


class Visitor:
    def __init__(self, **headers):
        self.client = Client(headers=headers)

    def get(self, url, **headers):
        """The response's `was_kept` says whether the only query was for the stamps."""
        self.client.cookies.clear()
        with CaptureQueriesContext(connection) as queries:
            response = self.client.get(url, headers=headers)
        only_stamps = ["hosting_stamp" in each["sql"] for each in queries] == [True]
        response.was_kept = only_stamps and response.has_header("ETag")
        return response

    def afresh(self, url):
        """As someone else, since no kept page may depend on who asks."""
        headers = {"authorization": "none", "user-agent": "Other", "accept-language": "de"}
        return self.client.get(url, headers=headers, REMOTE_ADDR="192.0.2.1")

    def redrawn(self, urls):
        """The pages that were drawn again. Each of the others must be as it would be drawn now."""
        answers = {url: self.get(url) for url in urls}
        for url, answer in answers.items():
            if answer.was_kept:
                assert answer.text == self.afresh(url).text, url
        return {url for url, answer in answers.items() if not answer.was_kept}


def is_page(case):
    in_a_game = ("public:", "community:", "desk:", "manager:", "mswl:")
    return case.name.startswith(in_a_game) or case.url in SITE_PAGES


def kept_pages(scenario):
    cases = route_cases(scenario)
    return {c.url for c in cases if c.who == ANYONE and is_page(c) and c.name not in NOT_KEPT}


@pytest.mark.slow
@pytest.mark.one_database
def test_only_public_pages_are_kept_and_only_for_visitors(scenario):
    visitor, manager, kept = Visitor(), Client(), set()
    manager.force_login(scenario.users["manager"])
    for url in {case.url for case in route_cases(scenario)}:
        with patch.object(timezone, "now", wraps=timezone.now) as clock:
            first = visitor.get(url)
        if first.status_code != 200 or not (page := visitor.get(url)).was_kept:
            continue
        kept.add(url)
        assert not clock.called, f"{url} must read the time with `time_to_compare_with`"
        assert not [name for name, each in scenario.words.items() if each.text in page.text], url
        assert not page.cookies
        assert visitor.get(url, if_none_match=first["ETag"]).status_code == 304
        own = manager.get(url, headers={"if-none-match": page["ETag"]})
        assert (own.status_code, own.has_header("ETag")) == (200, False), url
        assert visitor.get(url).content == first.content, url
    assert kept == kept_pages(scenario)

    scenario.game.private = True
    scenario.game.save()
    for url in kept - SITE_PAGES:
        assert visitor.get(url).status_code == 302, url
    assert scenario.game.get_absolute_url() not in visitor.get("/").text


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["manager"])  # It has every page that MSWL United has.
def test_no_page_is_stale_after_a_change(scenario):
    game, visitor, urls = scenario.game, Visitor(), kept_pages(scenario)
    front, market = game.get_absolute_url(), f"{game.get_absolute_url()}market/"
    game.runs_when_ready = True
    game.save()
    visitor.redrawn(urls)

    # What a deadline rush writes leaves them all as they are.
    send(scenario.rival)
    Client().force_login(scenario.users["rival"])
    sweep()
    check_games()
    with connection.cursor() as cursor:
        for table, columns in IGNORED_COLUMNS.items():
            for column in columns:
                cursor.execute(f"UPDATE {table} SET {column} = '2001-01-01 00:00:00'")
    assert not visitor.redrawn(urls)

    set_hidden(scenario.post, scenario.users["gm"], hidden=True)
    assert front in visitor.redrawn(urls)

    scenario.clock.move_to(game.open_session.deadline + timedelta(seconds=1), tick=False)
    assert {front, market} <= visitor.redrawn(urls)

    scenario.play()
    assert front in visitor.redrawn(urls)
    undo_last(game)
    scenario.play()  # The turn's number is used again, with no visit in between.
    assert front in visitor.redrawn(urls)


def test_each_moment_that_changes_a_page_ends_its_keeping(scenario):
    game, visitor = scenario.game, Visitor()
    pages = ("", "market/", "community/", "community/polls/")
    urls = [game.get_absolute_url() + page for page in pages]
    poll, deadline = game.polls.get().closes_at, game.open_session.deadline
    second, seen = timedelta(seconds=1), {url: set() for url in urls}
    # The last of these sets the clock back.
    for moment in (poll - second, poll, deadline - second, deadline + second, poll - second):
        scenario.clock.move_to(moment, tick=False)
        visitor.redrawn(urls)
        for url in urls:
            seen[url].add(visitor.get(url).text)
    assert all(len(texts) > 1 for texts in seen.values())


def test_a_browser_keeps_its_copy_until_the_text_changes(db):
    game, visitor = GameFactory(), Visitor(**BROWSER)
    url = game.get_absolute_url()
    page = visitor.get(url)
    assert (page["Cache-Control"], page["Content-Encoding"]) == ("no-cache", "gzip")
    assert "Cookie" in page["Vary"]
    assert game.name in Visitor().get(url).text  # It isn't given the compressed page.

    game.save()
    same = visitor.get(url, if_none_match=page["ETag"])
    assert (same.status_code, same.content, same.was_kept) == (304, b"", False)

    with connection.cursor() as cursor:
        cursor.execute("UPDATE leagues_game SET name = 'Renamed'")
    assert visitor.get(url, if_none_match=page["ETag"]).status_code == 200


def test_a_message_is_shown_to_its_visitor_alone(db, client):
    game = GameFactory()
    Visitor().get("/")
    client.cookies["messages"] = "from an earlier page"
    assert not client.get("/").has_header("ETag")
    assert not client.get(game.get_absolute_url()).has_header("ETag")


def test_a_private_games_feed_is_not_kept(db, gm):
    game, visitor = GameFactory(gm=gm), Visitor()
    game.private = True
    game.save()
    renew_feed_key(game, gm)
    url = f"{game.get_absolute_url()}feed/?key={game.subscriptions.get().feed_key}"
    assert visitor.get(url).status_code == 200
    assert not visitor.get(url).was_kept


@pytest.mark.parametrize("rules", ["mswl"])
def test_an_answer_that_the_site_is_busy_is_not_kept(scenario):
    Likelihood.objects.all().delete()
    url, visitor = f"{scenario.played.get_absolute_url()}likelihood/", Visitor()
    with likelihood._calculating:
        assert visitor.get(url).status_code == 200
        assert not visitor.get(url).was_kept
