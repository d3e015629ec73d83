"""A side's figures for the first minute, as its order form shows them."""

from dataclasses import dataclass

from engine.manager.match.changes import starting_lineup
from engine.manager.match.lineup import AWAY, HOME, Lineup, Squad
from engine.manager.match.settings import MatchSettings
from engine.manager.match.sheet import Side
from engine.manager.match.shots import shot_chance
from engine.manager.match.tactics import Strength, strengths, two_to_one_rule
from engine.manager.match.terms import TACTIC_NAMES, Position, Tactic


@dataclass(frozen=True, kw_only=True)
class Figures:
    gp: float
    defence: float
    offence: float
    shot_chance: float | None  # None without an opponent.
    lines: dict[Position, int]  # Totals of Effective SL, before marking and the 2:1 rule.
    lost: dict[Position, int]  # The SL that the 2:1 rule takes from each line.


def figures_by_tactic(
    side: Side,
    settings: MatchSettings,
    *,
    opponent: Side | None = None,
    at_home: bool = False,
    neutral: bool = False,
) -> dict[Tactic, Figures]:
    """The figures of the line-up that would kick off, under each tactic.

    The side need not be complete. Without an opponent there is no marking and no tactical
    combination.
    """

    def lineup(own: Side, other: Side | None, home: bool) -> Lineup:
        squad = Squad(own, other, settings, HOME if home else AWAY, neutral=neutral)
        return starting_lineup(squad).lineup

    ours = lineup(side, opponent, at_home)
    theirs = (lineup(opponent, side, not at_home), opponent.tactic) if opponent else None
    return {tactic: _figures(ours, tactic, theirs, settings) for tactic in TACTIC_NAMES}


def _figures(
    ours: Lineup, tactic: Tactic, theirs: tuple[Lineup, Tactic] | None, settings: MatchSettings
) -> Figures:
    chance = None
    if theirs:
        own, other = strengths(ours, tactic, *theirs)
        chance = round(shot_chance(own.offence, other.gp, other.defence, settings), 6)
    else:
        own = Strength(ours, tactic, None, None)
        own.settle(None)
    midfield, forwards = two_to_one_rule(ours, tactic)
    lost = dict.fromkeys(ours.totals, 0)
    lost["MF"], lost["FW"] = ours.totals["MF"] - midfield, ours.totals["FW"] - forwards
    return Figures(
        gp=round(own.gp, 6),
        defence=round(own.defence, 6),
        offence=round(own.offence, 6),
        shot_chance=chance,
        lines=ours.totals,
        lost=lost,
    )
