"""Loads and saves fixtures, and gathers the state of every app up to this one."""

from collections.abc import Iterable
from functools import reduce
from operator import itemgetter, or_

from django.db.models import QuerySet

import clubs.state
import finance.state
import leagues.state
import players.state
from clubs.models import Club
from clubs.state import ClubIds
from engine.game import AnyGame
from engine.journal import Journal
from leagues.documents import Data, from_data, to_data
from leagues.models import Game
from leagues.rows import save_rows
from matches.competition_names import follow_names
from matches.models import Fixture
from matches.queries import involving

COLUMNS = (
    *("number", "season", "session", "round", "stage", "neutral", "decider", "referee"),
    *("first_leg", "award"),
)
NO_RESULT: Data = dict.fromkeys(("home_goals", "away_goals", "home_shootout", "away_shootout"))
NO_RESULT["extra_time"] = False


def load(game: Game) -> Data:
    state = _load_clubs(game) | leagues.state.load_records(game)
    state["fixtures"] = _load_fixtures(game.fixtures.filter(season=game.open_session.season))
    players.state.load(game, state)
    return state


def load_for_orders(game: Game, club: Club, session: int, *, every_club: bool = True) -> AnyGame:
    """Load only the part of the engine's game that the club's orders for a session need.

    That is the club's fixtures, its squad, and the squads of that session's opponents. If
    `every_club` is false, the clubs that it never meets are left out, except in the preseason, when
    it may name any club as a rival.
    """
    own = Fixture.objects.filter(involving(club), season=game.open_session.season)
    fixtures = _load_fixtures(own)
    met = {club.number, *(f[end] for f in fixtures for end in ("home", "away"))}
    state = _load_clubs(game, None if every_club or game.open_session.kind == "preseason" else met)
    state["fixtures"] = fixtures
    sides = {f[end] for f in fixtures if f["session"] == session for end in ("home", "away")}
    players.state.load(game, state, only_clubs=sides | {club.number})
    return from_data(game.rulebook.Game, state)


def load_for_scouting(game: Game, clubs: Iterable[Club], session: int) -> AnyGame:
    """Load these clubs' fixtures, and the squads of all who play in those of this session."""
    theirs = Fixture.objects.filter(reduce(or_, map(involving, clubs)))
    state = _load_clubs(game)
    state["fixtures"] = fixtures = _load_fixtures(theirs.filter(season=game.open_session.season))
    sides = {f[end] for f in fixtures if f["session"] == session for end in ("home", "away")}
    players.state.load(game, state, only_clubs=sides)
    return from_data(game.rulebook.Game, state)


def save(game: Game, state: Data, before: Data | None, ids: ClubIds, journal: Journal) -> None:
    season = state["session"]["season"]
    # A run that ends a season has played fixtures that are no longer in the state.
    played = (to_data(each.fixture) for each in journal.played if each.fixture.season != season)
    fixtures = [*played, *state["fixtures"]]
    saved = before["fixtures"] if before else []
    competitions = competition_ids(game, {season, *(f["season"] for f in fixtures)})
    known = {f["number"]: f for f in saved}
    changed = (f for f in fixtures if known.pop(f["number"], None) != f)
    save_rows(Fixture, game, [_row(f, ids, competitions) for f in changed], [])
    if called_off := [f["number"] for f in known.values() if f["result"] is None]:
        game.fixtures.filter(number__in=called_off).delete()
    if before:
        _delete_called_off_cups(game, state, before)
        follow_names(game, state, before)


def _delete_called_off_cups(game: Game, state: Data, before: Data) -> None:
    season, held = state["session"]["season"], {each["key"] for each in state["competitions"]}
    was_held = {cup["key"] for cup in before["own_cups"] if cup["entrants"]}
    if season == before["session"]["season"] and (keys := was_held - held):
        game.competitions.filter(season=season, key__in=keys).delete()


def competition_ids(game: Game, seasons: Iterable[int]) -> dict[tuple[int, str], int]:
    """Database ids, by season and key."""
    rows = game.competitions.filter(season__in=seasons).values_list("season", "key", "pk")
    return {(season, key): pk for season, key, pk in rows}


def _load_clubs(game: Game, only: set[int] | None = None) -> Data:
    state = leagues.state.load(game)
    state["clubs"] = clubs.state.load(game, only)
    finance.state.load(game, state["clubs"])
    return state


def _load_fixtures(fixtures: QuerySet[Fixture]) -> list[Data]:
    related = {"competition__key": "competition", "home__number": "home", "away__number": "away"}
    loaded = []
    # Sorted in Python, because SQLite would read every season's fixtures to sort by number.
    rows = fixtures.order_by().values(*COLUMNS, *related, *NO_RESULT)
    for row in sorted(rows, key=itemgetter("number")):
        result = {name: row.pop(name) for name in NO_RESULT}
        fixture = {related.get(name, name): value for name, value in row.items()}
        loaded.append(fixture | {"result": None if result["home_goals"] is None else result})
    return loaded


def _row(fixture: Data, ids: ClubIds, competitions: dict[tuple[int, str], int]) -> Data:
    return {
        **{name: fixture[name] for name in COLUMNS},
        **(fixture["result"] or NO_RESULT),
        "competition_id": competitions[fixture["season"], fixture["competition"]],
        "home_id": ids[fixture["home"]],
        "away_id": ids[fixture["away"]],
    }
