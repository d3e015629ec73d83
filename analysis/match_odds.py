"""The odds of the matches that a run played."""

from functools import cache, partial

from analysis.models import MatchOdds
from engine.analysis.ratings import Ratings, rate
from engine.game import AnyGame
from leagues.models import Game
from matches.likelihood import RUNS, UNLIKELY, replay
from matches.match_files import is_sealed
from matches.models import Match

# The session's least likely wins get as many runs as a report's odds, and so agree with them.
SHOCKS = 2
MIN_RUNS = 200


def work_out_odds(game: Game, turn: int, before: AnyGame) -> list[MatchOdds]:
    """`before` is the state that the turn's run began with."""
    rows = game.matches.filter(turn=turn).select_related(
        "fixture__home", "fixture__away", "fixture__competition"
    )
    matches = list(rows.defer("report").order_by("pk"))
    forecasting = game.rulebook.forecasting
    ratings = cache(partial(rate, before, forecasting.MODEL))
    affordable = forecasting.REPLAYS_PER_CLUB * len(before.clubs) - SHOCKS * RUNS
    runs = max(MIN_RUNS, min(RUNS, affordable // (len(matches) or 1)))
    odds = {
        match: _replayed(game, match, runs) if match.file else _estimated(game, match, ratings())
        for match in matches
    }
    rough = [m for m in matches if 0 < odds[m].runs < RUNS and _is_competitive_win(m)]
    for match in sorted(rough, key=lambda match: odds[match].of_result)[:SHOCKS]:
        if odds[match].of_result < UNLIKELY:
            odds[match] = _replayed(game, match, RUNS)
    return list(odds.values())


def _is_competitive_win(match: Match) -> bool:
    played = match.fixture.as_played
    return played.home_goals != played.away_goals and played.competition.kind != "friendly"


def _replayed(game: Game, match: Match, runs: int) -> MatchOdds:
    odds = replay(game, match.fixture, match, runs)
    return _row(game, match, runs, odds.home_win, odds.draw, odds.away_win)


def _estimated(game: Game, match: Match, ratings: Ratings) -> MatchOdds:
    fixture = match.fixture
    chances = ratings.chances(fixture.home.number, fixture.away.number, neutral=fixture.neutral)
    return _row(game, match, 0, *chances)


def _row(
    game: Game, match: Match, runs: int, home_win: float, draw: float, away_win: float
) -> MatchOdds:
    return MatchOdds(
        game=game,
        turn=match.turn,
        fixture=match.fixture,
        runs=runs,
        from_report=runs > 0 and is_sealed(game, match.fixture),
        home_win=home_win,
        draw=draw,
        away_win=away_win,
    )
