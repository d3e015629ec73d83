"""Team sheets for the tests of the match."""

from dataclasses import replace
from pathlib import Path

from pydantic import TypeAdapter

from engine.mswl.match import Match, MatchPlayer, MatchSettings, Side

CASES = Path(__file__).parents[3] / "cases"
RULES = MatchSettings()
# No cards, injuries or penalties, so that the totals at kick-off decide the attacks.
CALM = MatchSettings(
    booking_factor=0,
    sending_off_factor=0,
    injury_base=0,
    injury_per_own_hardness=0,
    injury_per_opposing_hardness=0,
    penalty_per_hardness=0,
    penalty_without_hardness=0,
)
FLAT = "Gk Df Df Df Df Mf Mf Mf Fw Fw Fw"
SWEEPER = "Gk Sw Df Df Df Mf Mf Mf Fw Fw Fw"


def case(name):
    return TypeAdapter(Match).validate_json((CASES / name).read_bytes())


def side(formation=FLAT, *, name="United", skill=10, age=1, **orders):
    """Players are named for their place on the sheet: "United 0" keeps goal."""
    players = tuple(
        MatchPlayer(name=f"{name} {n}", type=kind, skill=skill, age=age)
        for n, kind in enumerate(formation.split())
    )
    return Side(name=name, players=players, **orders)


def changed(team, place, **changes):
    players = list(team.players)
    players[place] = replace(players[place], **changes)
    return replace(team, players=tuple(players))


def match(home=None, away=None, **keys):
    return Match(rules="mswl", home=home or side(), away=away or side(name="City"), **keys)
