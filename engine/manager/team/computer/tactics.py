"""Compares formations and tactics against the side that the opponent is expected to field."""

from collections.abc import Sequence
from math import erf, fsum, sqrt
from typing import NamedTuple

from engine.manager.match import MatchSettings, Side
from engine.manager.match.lineup import AWAY, HOME, Lineup, Squad
from engine.manager.match.shots import goal_chance, shot_chance
from engine.manager.match.tactics import Strength, strengths
from engine.manager.match.terms import Tactic


class Prospect(NamedTuple):
    tactic: Tactic
    goals_for: float
    goals_against: float

    @property
    def points(self) -> float:
        """The expected league points, assuming that the margin is normally distributed."""
        margin = self.goals_for - self.goals_against
        spread = sqrt(2 * (self.goals_for + self.goals_against) + 0.1)
        return 1.5 + erf((margin - 0.5) / spread) + erf((margin + 0.5) / spread) / 2


class Scout:
    """Finds expected goals with the match's own formulas, using the first minute's figures."""

    def __init__(
        self, opponent: Side, settings: MatchSettings, *, first_named: bool, neutral: bool
    ) -> None:
        self.settings, self.neutral, self.opponent = settings, neutral, opponent
        self.end = HOME if first_named else AWAY
        self.theirs = self._on_pitch(opponent, AWAY if first_named else HOME)

    def weigh(self, side: Side, tactics: Sequence[Tactic]) -> list[Prospect]:
        ours, theirs = self._on_pitch(side, self.end), self.theirs
        our_finishing = self._finishing(ours, theirs)
        their_finishing = self._finishing(theirs, ours)
        prospects = []
        for tactic in tactics:
            own, other = strengths(ours, tactic, theirs, self.opponent.tactic)
            scored = self._goals(own, other, our_finishing)
            prospects.append(Prospect(tactic, scored, self._goals(other, own, their_finishing)))
        return prospects

    def _on_pitch(self, side: Side, end: int) -> Lineup:
        squad = Squad(side, None, self.settings, end, neutral=self.neutral)
        roles = tuple(
            squad.role(number, player.plays, player.aggression)
            for number, player in enumerate(side.players)
            if player.plays and player.available
        )
        return squad.lineup(roles, (), 0)

    def _finishing(self, attack: Lineup, defence: Lineup) -> list[float]:
        """Each player's chance of scoring when he gets a shot."""
        settings, swept = self.settings, bool(defence.lines["SW"])
        keeper = max((role.base for role in defence.lines["GK"]), default=0)
        return [
            0
            if role.position == "GK"
            else goal_chance(role.position, role.shooting, swept, keeper, settings)
            for role in attack.roles
        ]

    def _goals(self, attack: Strength, defence: Strength, finishing: list[float]) -> float:
        weights = attack.shot_weights()
        if not any(weights):
            return 0
        chance = shot_chance(attack.offence, defence.gp, defence.defence, self.settings)
        scored = fsum([weight * share for weight, share in zip(weights, finishing, strict=True)])
        return self.settings.minutes * chance * scored / fsum(weights)
