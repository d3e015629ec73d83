"""What pages cost, to a visitor and to a manager who is logged in."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import count as count_from
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch
from urllib.parse import urlencode

from django.core.cache import cache as odds_cache
from django.core.cache import caches
from django.db import connection
from django.http.response import HttpResponseBase
from django.test import Client
from django.urls import reverse

from benchmarks.games import NAMES, OLD, Specimen, analyse_latest, matches_by_club
from benchmarks.managers import seat_managers
from benchmarks.processes import call, embedded_host
from benchmarks.rows import Row, ratio_row, wall
from benchmarks.units import Cost, measure
from clubs.models import Club
from tests.order_forms import FormFields

MAIN_PAGES = ("Report", "Tables", "Club", "Order form")
SAVE = "Saving orders"
CACHED = tuple(f"{name} from the cache" for name in ("Report", "Tables", "Club", "Front page"))
MAX_UNITS, MAX_QUERIES = 100, 20
LOWER_LIMITS = {SAVE: 50} | dict.fromkeys(CACHED, 15)
BROWSER = {"host": "localhost", "accept-encoding": "gzip"}
FORM = "application/x-www-form-urlencoded"
Request = Callable[[], HttpResponseBase]


class Page(NamedTuple):
    cost: Cost
    queries: int


Pages = dict[str, list[Page]]  # For a visitor, if the page is public, and then for a manager.


def main_pages(shelf: Path) -> Iterator[Row]:
    for game in Specimen(shelf, "mswl"), Specimen(shelf, "manager", 2):
        for name, both in _pages(game, 1, main=True).items():
            if units := LOWER_LIMITS.get(name):
                holds, limit = all(p.cost.units <= units for p in both), f"{units} units"
            else:
                holds = all(p.cost.units <= MAX_UNITS and p.queries <= MAX_QUERIES for p in both)
                limit = f"{MAX_UNITS} units, {MAX_QUERIES} queries"
            yield Row(f"{name}: {game}", *_figures(both), limit, holds)


def old_pages(shelf: Path) -> Iterator[Row]:
    for game in Specimen(shelf, "mswl"), Specimen(shelf, "manager"):
        old, new = (_pages(game, season, main=True) for season in (OLD, 1))
        for name in MAIN_PAGES:
            pairs = [(a.cost, b.cost) for a, b in zip(old[name], new[name], strict=True)]
            worst = max(pairs, key=lambda pair: pair[0].units / pair[1].units)
            yield ratio_row(f"{name}, season {OLD} against 1: {NAMES[game.rules]}", *worst, 1.3)


def other_pages(shelf: Path) -> Iterator[Row]:
    """For a manager, in the first season and in an old one."""
    for game in Specimen(shelf, "mswl"), Specimen(shelf, "manager"):
        old, new = (_pages(game, season, main=False) for season in (OLD, 1))
        for name in new:
            both = [new[name][-1], old[name][-1]]
            yield Row(f"{name}, season 1 / {OLD}: {NAMES[game.rules]}", *_figures(both))


def _figures(pages: list[Page]) -> tuple[str, str]:
    units = " / ".join(f"{page.cost.units:,.0f}" for page in pages)
    queries = " / ".join(str(page.queries) for page in pages)
    return f"{units} units, {queries} queries", wall(*(page.cost.wall_seconds for page in pages))


@cache
def _pages(game: Specimen, season: int, *, main: bool) -> Pages:
    """Public pages are longest late in a season, and a form when a club has most matches."""
    league = [each for each in game.first_season() if each.has_league_matches]
    fullest = max(reversed(league), key=lambda each: each.most_matches)
    pages: Pages = {}
    for played, requests in (league[-1], _public_requests), (fullest, _own_requests):
        with embedded_host(game.before(season, played.session)) as host:
            pages |= call(host, _measure_pages, requests, main)
    return pages


def _measure_pages(
    requests: Callable[[Club, Client], dict[str, list[Request]]], main: bool
) -> Pages:
    game = seat_managers()
    analyse_latest(game)
    counts = matches_by_club(game)
    club = max(game.clubs.exclude(manager=None), key=lambda club: counts[club.pk])
    client = Client(headers=BROWSER)
    assert club.manager
    client.force_login(club.manager)
    return {
        name: [_measure_page(request) for request in each]
        for name, each in requests(club, client).items()
        if (name in MAIN_PAGES or name in LOWER_LIMITS) == main
    }


def _measure_page(request: Request) -> Page:
    def serve() -> None:
        request()
        connection.close_if_unusable_or_obsolete()  # As a server does, and the test client doesn't.

    def count(execute: Callable[..., object], sql: str, *arguments: object) -> object:
        queries.append(sql)
        return execute(sql, *arguments)

    queries: list[str] = []
    serve()
    with connection.execute_wrapper(count):
        serve()
    return Page(measure(serve, repeats=9), len(queries))


def _public_requests(club: Club, manager: Client) -> dict[str, list[Request]]:
    game = club.game
    front, season = game.get_absolute_url(), game.open_session.season
    league = club.home_fixtures.filter(season=season, competition__kind="division")
    report = league.exclude(home_goals=None).last()
    coming = game.fixtures.filter(season=season, home_goals=None).first()
    assert report and coming
    player = report.appearances.earliest("pk").player
    cups = game.competitions.filter(season=season, kind="cup")
    addresses = {
        "Report": report.get_absolute_url(),
        "Tables": reverse("public:tables", args=[game.slug]),
        "Club": club.get_absolute_url(),
        "Front page": front,
        "Zine": reverse("public:session", args=[game.slug, season, report.session]),
        "Fixtures": reverse("public:fixtures", args=[game.slug]),
        "Division": report.competition.get_absolute_url(),
        **{cup.name: cup.get_absolute_url() for cup in cups},
        "Preview": coming.get_absolute_url(),
        "Feed": reverse("public:feed", args=[game.slug]),
        "Club history": reverse("public:history", args=[game.slug, club]),
        "Player": player.get_absolute_url(),
        "Player search": reverse("public:search", args=[game.slug]) + "?name=an",
        "Leaders": f"{front}leaders/",
        "All-time leaders": f"{front}leaders/all-time/",
        "Honours": reverse("public:honours", args=[game.slug]),
        "Statement": reverse("public:statement", args=[game.slug, club]),
        "Market": reverse("public:market", args=[game.slug]),
        "Transfers": reverse("public:transfers", args=[game.slug]),
    }
    visitor = Client(headers=BROWSER)

    def afresh(url: str) -> HttpResponseBase:
        caches["pages"].clear()
        return _get(visitor, url)

    def cached(url: str) -> list[Request]:
        """For a browser that has no copy, and for one that has."""
        has_it = {"if-none-match": _get(visitor, url)["ETag"]}
        return [partial(_get, visitor, url), partial(_get, visitor, url, has_it, 304)]

    return {
        name: [partial(afresh, url), partial(_get, manager, url)] for name, url in addresses.items()
    } | {name: cached(addresses[name.removesuffix(" from the cache")]) for name in CACHED}


def _get(
    client: Client, url: str, headers: dict[str, str] | None = None, status: int = 200
) -> HttpResponseBase:
    response = client.get(url, headers=headers)
    assert response.status_code == status
    return response


def _own_requests(club: Club, manager: Client) -> dict[str, list[Request]]:
    game, session = club.game, club.game.open_session
    url = reverse("desk:orders", args=[game.slug, session.season, session.number])
    values = FormFields(manager.get(url, headers={"accept-encoding": ""}).text).values

    def press(button: str) -> HttpResponseBase:
        if button != "update":
            odds_cache.clear()
        data = urlencode({**values, "do": f"{button}:{values['match'][0]}"}, doseq=True)
        response = manager.post(url, data, FORM, headers={"X-Requested-With": "fetch"})
        assert response.status_code == 200
        return response

    versions = count_from(0)
    typed = urlencode({**values, "replaces": [], "do": "send"}, doseq=True)

    def send() -> HttpResponseBase:
        """Each is a new version, which differs from the last in nothing but its number."""
        replaces = next(versions)
        data = f"{typed}&replaces={replaces}"
        with patch("matches.versions._is_repeat", return_value=False):
            response = manager.post(url, data, FORM)
        assert response["Location"].endswith(f"/versions/{replaces + 1}/")
        return response

    return {
        "Order form": [partial(_get, manager, url)],
        "Desk": [partial(_get, manager, reverse("desk:desk", args=[game.slug]))],
        "An edit to the form": [partial(press, "update")],
        "Odds": [partial(press, "odds")],
        **({"Eight tactics": [partial(press, "tactics")]} if game.rules == "manager" else {}),
        SAVE: [send],  # Last, because the form starts from orders once they have been sent.
    }
