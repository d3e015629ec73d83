"""A phase of play: two line-ups, two tactics, and the chances that they give."""

from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate

from engine.manager.match.lineup import Lineup, Role
from engine.manager.match.report import Kickoff
from engine.manager.match.rolls import hazard
from engine.manager.match.shots import shot_chance
from engine.manager.match.tactics import strengths
from engine.manager.match.terms import Tactic


def injury_chance(lineup: Lineup, opposing: Lineup) -> float:
    """The chance of a random injury to this side in one minute."""
    squad = lineup.squad
    rough_play = lineup.own_injury_chance + opposing.opposing_injury_chance
    return (squad.settings.injury_chance + rough_play) * squad.rival_factor


class Phase:
    """Steps 1 to 6 of a minute, which stay the same until a line-up or a tactic changes.

    A minute's rolls are numbered in the rulebook's order, the home side first within each step:
    a random injury for each side, a booking for each player, a penalty for each player, and a
    shot for each side.
    """

    __slots__ = ("_shooters", "ends", "lineups", "roles", "shot_chances", "strengths")

    def __init__(
        self, home: Lineup, home_tactic: Tactic, away: Lineup, away_tactic: Tactic
    ) -> None:
        settings = home.squad.settings
        self.lineups = (home, away)
        self.roles = home.roles + away.roles
        self.strengths = first, second = strengths(home, home_tactic, away, away_tactic)
        self.shot_chances = (
            shot_chance(first.offence, second.gp, second.defence, settings),
            shot_chance(second.offence, first.gp, first.defence, settings),
        )
        hazards = [
            hazard(injury_chance(home, away)),
            hazard(injury_chance(away, home)),
            *home.booking_hazards,
            *away.booking_hazards,
            *home.penalty_hazards,
            *away.penalty_hazards,
            *map(hazard, self.shot_chances),
        ]
        self.ends = list(accumulate(hazards))
        self._shooters: list[list[float]] = [[], []]

    def shooter(self, end: int, random: Callable[[], float]) -> Role | None:
        """The player who gets a shot. None if every player's weight is 0."""
        bounds = self._shooters[end]
        if not bounds:
            bounds += accumulate(self.strengths[end].shot_weights())
        if not bounds[-1]:
            return None
        return self.lineups[end].roles[bisect_right(bounds, random() * bounds[-1])]

    def figures(self, end: int) -> Kickoff:
        """One side's figures, rounded only to remove floating-point error."""
        strength = self.strengths[end]
        return Kickoff(
            gp=round(strength.gp, 6),
            defence=round(strength.defence, 6),
            offence=round(strength.offence, 6),
            shot_chance=round(self.shot_chances[end], 6),
        )
