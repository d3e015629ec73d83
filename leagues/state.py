"""Loads and saves the season, its competitions and its news."""

from dataclasses import asdict
from typing import TypeVar

from engine.clubs import Shape
from engine.journal import Journal
from engine.season import calendar
from leagues.documents import Data, from_data
from leagues.models import Competition, Game, Notice, Season
from leagues.rows import from_instance, from_row, save_rows, to_row

T = TypeVar("T")
NEW_RULES = "new_rules"  # The key of the settings that were adopted in a season's close season.
COMPETITION = ("key", "name", "kind", "league", "division")
ELSEWHERE = ("session", "competitions", "clubs", "free_players", "fixtures", "lots", "played_under")
# The season in which a referee will retire is a secret.
PUBLIC_REFEREE_KEYS = (
    *("number", "name", "nationality", "discipline", "homer", "first_season", "retired"),
    *("discipline_trend", "homer_trend", "matches", "yellow", "red", "penalties"),
)


def load(game: Game) -> Data:
    """Load the open season without the players' records, because pages don't need them."""
    session = game.open_session
    state = from_row(
        dict(game.seasons.values("settings", "calendar", "detail").get(number=session.season))
    )
    if in_force := state.pop(NEW_RULES, None):
        state |= {"settings": in_force, "played_under": state["settings"]}
    state["session"] = next(s for s in state["calendar"] if s["number"] == session.number)
    competitions = game.competitions.filter(season=session.season)
    state["competitions"] = [from_row(row) for row in competitions.values(*COMPETITION, "detail")]
    return state


def load_records(game: Game) -> Data:
    records = game.seasons.values_list("records", flat=True).get(number=game.open_session.season)
    return {} if records is None else {"records": records}


def load_settings(game: Game) -> Data:
    season = game.seasons.values("settings", "detail").get(number=game.open_session.season)
    in_force: Data = season["detail"].get(NEW_RULES) or season["settings"]
    return in_force


def load_name_offset(game: Game) -> int:
    """It is the same in every season."""
    offset: int = game.seasons.values_list("detail", flat=True)[0]["name_offset"]
    return offset


def load_next_shape(game: Game) -> Shape | None:
    """The GM's plan for next season's divisions, if there is one."""
    detail = game.seasons.values_list("detail", flat=True).get(number=game.open_session.season)
    return from_data(Shape, detail["next_shape"]) if detail["next_shape"] else None


def load_still_in(cup: Competition) -> list[int]:
    """The numbers of the clubs that are left in a cup, if its rule set keeps them in order."""
    seasons = Season.objects.values_list("detail", flat=True)
    detail = seasons.get(game=cup.game_id, number=cup.season)
    clubs: list[int] = detail.get("still_in", {}).get(cup.key, [])
    return clubs


def read_referees(season: Season, kind: type[T]) -> list[T]:
    """The season's referees, each as a `kind`. The list is empty if the rule set has none."""
    return [from_data(kind, each) for each in season.detail.get("referees", [])]


def public_referees(season: Season) -> list[dict[str, object]]:
    """What anyone may know of each of the season's referees."""
    referees = season.detail.get("referees", [])
    return [{key: referee[key] for key in PUBLIC_REFEREE_KEYS} for referee in referees]


def read_competition(row: Competition) -> calendar.ScheduledCompetition:
    return from_data(calendar.ScheduledCompetition, from_instance(row, COMPETITION))


def save(game: Game, state: Data, before: Data | None) -> None:
    save_rows(Season, game, _season(state), _season(before) if before else [])
    saved = _competitions(before) if before else []
    save_rows(Competition, game, _competitions(state), saved, key=("season", "key"))


def record(game: Game, journal: Journal, *, in_run: bool) -> None:
    Notice.objects.bulk_create(
        Notice(game=game, turn=game.turn, in_run=in_run, **asdict(notice))
        for notice in journal.notices
    )


def _season(state: Data) -> list[Data]:
    # New rules can take effect in the close season. The row keeps the rules of its matches.
    if played_under := state.get("played_under"):
        state = state | {"settings": played_under, NEW_RULES: state["settings"]}
    row = to_row({"records": None} | state, ("settings", "calendar", "records"), omit=ELSEWHERE)
    return [row | {"number": state["session"]["season"]}]


def _competitions(state: Data) -> list[Data]:
    return [
        to_row(competition, COMPETITION) | {"season": state["session"]["season"], "order": order}
        for order, competition in enumerate(state["competitions"])
    ]
