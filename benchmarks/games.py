"""The games that are measured, each played once and kept as SQLite files, one a moment."""

import json
import shutil
import sqlite3
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.db import connection

from benchmarks.processes import DATABASE, call, embedded_host
from benchmarks.units import measure_once
from engine.rulebooks import RULEBOOKS
from gamemaster.analysing import catch_up
from gamemaster.controls import advance, start
from gamemaster.newgame import new_game
from leagues.models import Game

SLUG = "bench"
NAMES = {"mswl": "MSWL", "manager": "Manager"}
OLD = 20  # The season that is set against the first.


class Played(NamedTuple):
    session: int
    units: float
    most_matches: int  # Of any one club.
    has_league_matches: bool


@dataclass(frozen=True)
class Specimen:
    """A game of computer clubs, in leagues of the rulebook's size."""

    shelf: Path
    rules: str
    leagues: int = 1

    def __str__(self) -> str:
        clubs = ask(self.after_first_season(), "SELECT COUNT(*) FROM clubs_club")
        return f"{NAMES[self.rules]}, {clubs} clubs"

    def file(self, name: str) -> Path:
        return self.shelf / f"{self.rules}-{self.leagues}-{name}"

    def before(self, season: int, session: int) -> Path:
        """The site with this session open, in season 1, at the start of 2, or in season `OLD`."""
        self.first_season()
        file = self.file(f"{season}.{session}.sqlite3")
        if not file.exists():
            with embedded_host(self.after_first_season()) as host:
                call(host, _grow_old, self)
        return file

    def after_first_season(self) -> Path:
        return self.file(f"2.{self.first_season()[0].session}.sqlite3")

    def first_season(self) -> list[Played]:
        file = self.file("costs.json")
        if not file.exists():
            with embedded_host() as host:
                file.write_text(json.dumps(call(host, _play_first_season, self)))
        return [Played(*each) for each in json.loads(file.read_text())]

    def busiest_session(self) -> int:
        return max(self.first_season(), key=lambda each: each.units).session

    def changed(self, site: Path, change: Callable[..., None], *arguments: object) -> Path:
        """A copy of the site, once `change` has been made to it."""
        file = site.with_stem(f"{site.stem}-{change.__name__}")
        if not file.exists():
            with embedded_host(site) as host:
                call(host, _change, partial(change, *arguments), file)
        return file


def found_game(rules: str, leagues: int = 1, slug: str = SLUG) -> Game:
    size = replace(RULEBOOKS[rules].FULL_SIZE, leagues=leagues)
    game = new_game(Game(slug=slug, name=slug.title(), rules=rules, test_seed=slug), size)
    start(game)
    return game


def the_game() -> Game:
    return Game.objects.get(slug=SLUG)


def analyse_latest(game: Game) -> None:
    """Earlier turns are passed over, since twenty seasons of them would take half an hour."""
    game.analyses.filter(turn__lt=game.turn).update(due=False)
    catch_up(game)


def matches_by_club(game: Game) -> Counter[int]:
    """In the open session, by database id."""
    session = game.open_session
    fixtures = game.fixtures.filter(season=session.season, session=session.number)
    return Counter(club for pair in fixtures.values_list("home", "away") for club in pair)


def ask(site: Path, query: str) -> int:
    with closing(sqlite3.connect(site)) as database:
        return int(database.execute(query).fetchone()[0])


def save_site(file: Path) -> None:
    connection.close()  # Which empties the write-ahead log into the file.
    shutil.copy(settings.DATA_DIR / DATABASE, file)


def load_site(file: Path) -> None:
    connection.close()
    shutil.copy(file, settings.DATA_DIR / DATABASE)


def _keep(specimen: Specimen, game: Game) -> Path:
    file = specimen.file(f"{game.open_session.season}.{game.open_session.number}.sqlite3")
    save_site(file)
    return file


def _play_first_season(specimen: Specimen) -> list[Played]:
    game = found_game(specimen.rules, specimen.leagues)
    first = _keep(specimen, game)
    advance(game)  # A process's first run also has all its code to warm up.
    load_site(first)
    game, played = the_game(), []
    while game.open_session.season == 1:
        number = game.open_session.number
        most = max(matches_by_club(game).values(), default=0)
        league = game.fixtures.filter(session=number, competition__kind="division").exists()
        played.append(Played(number, measure_once(lambda: advance(game)).units, most, league))
        _keep(specimen, game)
    return played


def _grow_old(specimen: Specimen) -> None:
    game = the_game()
    while game.open_session.season <= OLD:
        if game.open_session.season == OLD:
            _keep(specimen, game)
        advance(game)


def _change(change: Callable[[], None], file: Path) -> None:
    change()
    save_site(file)
