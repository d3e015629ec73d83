"""The Manager's part in the projections. It fits `engine.analysis.forecasting.Forecasting`."""

from engine.analysis.races import PlayOff, Prize, Race
from engine.analysis.ratings import Model
from engine.manager.season.divisions import DOWN, UP, in_line, moved_by_play_off, play_off_winners
from engine.manager.season.standings import division_tables
from engine.manager.state import Game
from engine.season.calendar import ScheduledCompetition
from engine.season.tables import Row

MODEL = Model(squad=6.5, home=0.38, spread=0.25, drift=0.2, luck=2.0, draw=0.5)
REPLAYS_PER_CLUB = 380
_MOVES: dict[Prize, int] = {"promotion": UP, "relegation": DOWN}


def races(game: Game) -> list[Race]:
    return [_race(game, division, rows) for division, rows in division_tables(game)]


def _race(game: Game, division: ScheduledCompetition, rows: list[Row]) -> Race:
    place_of = {row.club: place for place, row in enumerate(rows, 1)}
    places: dict[Prize, set[int]] = {"first": {1}, "play_off": set()}
    play_offs, winners = [], play_off_winners(game)
    for prize, step in _MOVES.items():
        moving, pair = in_line(game, division, rows, step)
        if not winners.isdisjoint(pair):
            moving.append(moved_by_play_off(pair, winners, step))
        elif pair:
            play_offs.append(PlayOff(prize, (place_of[pair[0]], place_of[pair[1]])))
        places[prize] = {place_of[club] for club in moving}
        places["play_off"] |= {place_of[club] for club in pair}
    return Race(
        key=division.key,
        rows=rows,
        to_play=[each for each in game.fixtures_of(division.key) if not each.result],
        win=game.settings.season.win_points,
        draw=game.settings.season.draw_points,
        places=places,
        play_offs=play_offs,
    )
