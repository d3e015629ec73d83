"""The single changes that a side could have made, and a quick way to weigh them."""

from collections.abc import Iterator
from dataclasses import replace
from math import fsum

from engine.match.reports import End
from engine.match.scouting import Change
from engine.mswl.match import (
    AREAS,
    DRAW_AREAS,
    OUTFIELD,
    Area,
    Levels,
    Match,
    MatchSettings,
    Side,
    area_totals,
    attacks,
)
from engine.mswl.match.chances import penalty_conceding_chances, penalty_scoring_chance
from engine.mswl.team.computer.tactics import STRAY_GOALS, conversion

WHERE: dict[Area, str] = {
    "Gk": "in goal",
    "Sw": "at sweeper",
    "Df": "in defence",
    "Mf": "in midfield",
    "Fw": "in attack",
}


def expected_goals(match: Match) -> tuple[float, float]:
    rules = match.settings
    return _goals(match.home, match.away, rules), _goals(match.away, match.home, rules)


def _goals(side: Side, opponents: Side, rules: MatchSettings) -> float:
    own, opposing = area_totals(side, rules), area_totals(opponents, rules)
    made = attacks(
        own, opposing, rules, play_for_draw=side.play_for_draw, against_trap=opponents.offside_trap
    )
    taker = max((player.skill for player in side.players), default=0)
    keeper = next((p.skill for p in opponents.players if p.plays == p.type == "Gk"), 0)
    penalties = fsum(penalty_conceding_chances(opponents.hardness_level, rules))
    from_the_spot = penalties * max(penalty_scoring_chance(taker, keeper, rules), 0)
    return sum(made) * conversion(opposing, rules) + from_the_spot + STRAY_GOALS


def changes(match: Match, end: End) -> Iterator[Change]:
    """None spends more GPPs than the side did, because the club may have had no more."""
    side, rules = match.home if end == "home" else match.away, match.settings
    if end == "home" and not match.neutral:
        granted = rules.home_advantage(groundsman=side.groundsman)
        for area in OUTFIELD:
            words = f"home levels {WHERE[area]}"
            yield Change("home", words, replace(side, home_levels={area: granted}))
    # A match between rivals has a minimum hardness, which the side's own must have met.
    least = max(side.hardness_level, 1) if match.rivals else 1
    for area in AREAS:
        if gpps := sum(side.gpp.values()):
            yield Change("gpp", f"the GPPs {WHERE[area]}", replace(side, gpp={area: gpps}))
        for levels in range(least, rules.max_hardness_per_area + 1):
            hardness: Levels = {area: levels}
            words = f"hardness of {levels}, all {WHERE[area]}"
            yield Change("hardness", words, replace(side, hardness=hardness))
    if side.hardness_level and not match.rivals:
        yield Change("hardness", "no hardness", replace(side, hardness={}))
    trap = "no offside trap" if side.offside_trap else "an offside trap"
    yield Change("trap", trap, replace(side, offside_trap=not side.offside_trap))
    for area in DRAW_AREAS:
        cautious = replace(side, play_for_draw=True, draw_levels={area: rules.draw_levels})
        yield Change("draw", f"playing for a draw, with its levels {WHERE[area]}", cautious)
    if side.play_for_draw:
        yield Change("draw", "playing to win", replace(side, play_for_draw=False, draw_levels={}))
    for n, player in enumerate(side.players):
        for area in AREAS[1:]:
            if player.plays not in ("Gk", area):
                players = (*side.players[:n], replace(player, area=area), *side.players[n + 1 :])
                yield Change("move", f"{player.name} {WHERE[area]}", replace(side, players=players))
