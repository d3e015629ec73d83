"""What the public pages cost in a full-size game of each rule set, as the game grows older.

python -m benchmarks.public_pages --seasons 3
"""

import os
from argparse import ArgumentParser
from functools import partial
from io import StringIO
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks.units import measure
from engine.rulebooks import RULEBOOKS

SESSION = 7  # Far enough into a season for its cups to have groups and brackets.


def addresses(slug: str, season: int) -> dict[str, str]:
    from leagues.models import Game

    game = Game.objects.get(slug=slug)
    front = game.get_absolute_url()
    league = game.fixtures.filter(season=season, competition__kind="division")
    report = league.filter(session=SESSION)[0]
    cups = game.competitions.filter(season=season, kind="cup")
    return {
        "Front page": front,
        "Tables": f"{front}tables/",
        "Fixtures": f"{front}fixtures/",
        "Round-up": f"{front}seasons/{season}/sessions/{SESSION}/",
        "Division": report.competition.get_absolute_url(),
        **{cup.name: cup.get_absolute_url() for cup in cups},
        "Report": report.get_absolute_url(),
        "Preview": league.filter(home_goals=None)[0].get_absolute_url(),
        "Feed": f"{front}feed/",
        "Club": report.home.get_absolute_url(),
        "Player": report.appearances.all()[0].player.get_absolute_url(),
        "Player search": f"{front}players/?name=an",
        "Leaders": f"{front}leaders/",
        "All-time leaders": f"{front}leaders/all-time/",
        "Honours": f"{front}honours/",
    }


def measure_pages(rules: str, season: int) -> None:
    with StringIO() as quiet:
        if season == 1:
            call_command("newgame", rules, rules=rules, seed=1, stdout=quiet)
        call_command("advance", rules, "--through", f"{season}.{SESSION}", stdout=quiet)
    client = Client(headers={"host": "localhost"})
    for name, address in addresses(rules, season).items():
        with CaptureQueriesContext(connection) as queries:
            assert client.get(address).status_code == 200
        count, cost = len(queries), measure(partial(client.get, address))
        print(f"{rules:8} season {season:<3} {name:16} {count:3} queries {cost.units:5.0f} units")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seasons", type=int, default=3)
    last = parser.parse_args().seasons
    with TemporaryDirectory() as folder:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(FARPOST_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="farpost.settings")
        django.setup()
        for rules in RULEBOOKS:
            for season in sorted({1, last}):
                measure_pages(rules, season)


if __name__ == "__main__":
    main()
