"""MSWL United's part in the projections. It fits `engine.analysis.forecasting.Forecasting`."""

from engine.analysis.races import Prize, Race
from engine.analysis.ratings import Model
from engine.mswl.season.divisions import league_table, ties_that_matter, zone
from engine.mswl.state import Game
from engine.season.calendar import ScheduledCompetition

MODEL = Model(squad=4.4, home=0.55, spread=0.25, drift=0.2, luck=1.8, draw=0.63)
REPLAYS_PER_CLUB = 3000


def races(game: Game) -> list[Race]:
    return [_race(game, division) for division in game.divisions]


def _race(game: Game, division: ScheduledCompetition) -> Race:
    rows = league_table(game, division).rows
    zones = {place: zone(game, division, place) for place in range(1, len(rows) + 1)}
    places: dict[Prize, set[int]] = {
        "first": {1},
        "promotion": {place for place in zones if zones[place] == "promotion"},
        "play_off": {place for place, row in enumerate(rows, 1) if row.zone == "play-off"},
        "relegation": {place for place in zones if zones[place] == "relegation"},
    }
    return Race(
        key=division.key,
        rows=rows,
        to_play=[each for each in game.fixtures_of(division.key) if not each.result],
        win=game.league_rules.win_points,
        draw=game.league_rules.draw_points,
        places=places,
        level=[clubs for _, clubs in ties_that_matter(game, division) if places["play_off"]],
    )
