"""Builds a match for working out odds, from only what is public about the opponent."""

from collections.abc import Mapping

from engine.manager.match import Match
from engine.manager.match.terms import POSITIONS
from engine.manager.state import Game
from engine.manager.team.assistant import usual_lineup
from engine.manager.team.forecast import club_at_kick_off
from engine.manager.team.orders import Lineup, Orders, Starter
from engine.manager.team.sides import match_decider, side_of
from engine.manager.team.suggestions import fitted_lineup
from engine.season.calendar import Fixture

ODDS_RUNS = 2000


def trial_match(
    game: Game, club: int, fixture: Fixture, orders: Orders, seen: Mapping[int, str]
) -> Match:
    """The opponent fields the players `seen` in their positions, or else its usual side.

    The referee is assumed to be fair, because his tendencies are not rolled until kick-off.
    """
    opponent = club_at_kick_off(game, fixture.opponent(club), fixture, Orders())
    if seen:
        starters = [Starter(player=n, plays=at) for at in POSITIONS for n in seen if seen[n] == at]
        tactic = opponent.recent_starts[-1][0] if opponent.recent_starts else "N"
        last = Lineup(starters=tuple(starters), tactic=tactic)
        lineup, _ = fitted_lineup(game, opponent.number, fixture, last, Orders())
    else:
        lineup = usual_lineup(opponent, game.settings.match)
    own = club_at_kick_off(game, club, fixture, orders)
    sides = {
        club: side_of(game, own, fixture, orders.lineups[fixture.number]),
        opponent.number: side_of(game, opponent, fixture, lineup, assistant=True),
    }
    return Match(
        home=sides[fixture.home],
        away=sides[fixture.away],
        neutral=fixture.neutral,
        decider=match_decider(fixture),
        settings=game.settings.match,
    )
