"""Builds a match for working out odds, from only what is public about the opponent."""

from collections.abc import Mapping

from engine.mswl.match import AREAS, Match
from engine.mswl.state import Game
from engine.mswl.team.forecast import preview
from engine.mswl.team.orders import Lineup, Orders
from engine.mswl.team.repairs import fitted_lineup
from engine.mswl.team.squad import Squad
from engine.mswl.team.suggestions import automatic_lineup
from engine.season.calendar import Fixture

ODDS_RUNS = 4000


def trial_match(
    game: Game, club: int, fixture: Fixture, orders: Orders, seen: Mapping[int, str]
) -> Match:
    """The opponent fields the players `seen` in their areas, or else its strongest side."""
    opponent = fixture.opponent(club)
    if seen:
        last = Lineup(players={n: area for n in seen for area in AREAS if area == seen[n]})
        lineup, _ = fitted_lineup(game, opponent, fixture, last, Orders())
    else:
        lineup = automatic_lineup(game, opponent, fixture, Orders())
    sides = {
        club: preview(game, club, fixture.session, orders).sides[fixture.number],
        opponent: Squad(game, game.clubs[opponent], fixture.session).side(lineup),
    }
    return Match(
        rules="mswl",
        neutral=fixture.neutral,
        decider=fixture.decider,
        home=sides[fixture.home],
        away=sides[fixture.away],
        settings=game.settings.match,
    )
