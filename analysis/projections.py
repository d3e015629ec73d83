"""Turns the engine's forecast of each division into rows."""

from analysis.models import Projection, Stake
from engine.analysis.projection import DIGITS, Forecast
from engine.analysis.ratings import rate
from engine.game import AnyGame
from leagues.models import Game
from matches.state import competition_ids


def project(game: Game, turn: int, state: AnyGame) -> tuple[list[Projection], list[Stake]]:
    """`state` is the game as it stood in that turn. It holds no orders."""
    forecasting = game.rulebook.forecasting
    ratings = rate(state, forecasting.MODEL)
    clubs = dict(game.clubs.values_list("number", "pk"))
    competitions = competition_ids(game, [state.season])
    fixtures = dict(game.fixtures.filter(season=state.season).values_list("number", "pk"))
    earlier = Projection.objects.filter(game=game, turn=turn - 1)
    before = {(row.competition_id, row.club_id): row.chances for row in earlier}
    projections, stakes = [], []
    for race in forecasting.races(state):
        forecast = Forecast(race, ratings, state.session.number)
        competition = competitions[state.season, race.key]
        for prospect in forecast.prospects():
            club, chances = clubs[prospect.club], prospect.chances
            was = before.get((competition, club), {})
            projections.append(
                Projection(
                    game=game,
                    turn=turn,
                    competition_id=competition,
                    club_id=club,
                    first=chances["first"],
                    promotion=chances.get("promotion"),
                    play_off=chances.get("play_off"),
                    relegation=chances.get("relegation"),
                    points=prospect.points,
                    change={p: round(chances[p] - was[p], DIGITS) for p in chances if p in was},
                )
            )
        stakes += [
            Stake(
                game=game,
                turn=turn,
                fixture_id=fixtures[each.fixture],
                club_id=clubs[each.club],
                prize=each.prize,
                if_win=each.if_win,
                if_draw=each.if_draw,
                if_loss=each.if_loss,
            )
            for each in forecast.stakes()
        ]
    return projections, stakes
