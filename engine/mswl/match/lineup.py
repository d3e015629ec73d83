"""A side that is prepared for one period. It caches everything that the dice don't decide.

The odds play the same match thousands of times, and the runs differ only in which players have
their skill halved. Here a player is identified by his index on the team sheet.
"""

from functools import cache

from engine.mswl.match import chances
from engine.mswl.match.areas import AREAS, OUTFIELD, Totals
from engine.mswl.match.levels import level, match_skill, three_times_rule, uncut_totals
from engine.mswl.match.settings import MatchSettings
from engine.mswl.match.sheet import Side

Players = frozenset[int]


class Lineup:
    def __init__(
        self, side: Side, opponents: Side, settings: MatchSettings, *, extra_time: bool
    ) -> None:
        self.side = side
        self.settings = settings
        self.extra_time = extra_time
        players = side.players
        self.in_area = {
            area: [n for n, player in enumerate(players) if player.plays == area] for area in AREAS
        }
        self.keeper = next(iter(self.in_area["Gk"]), None)
        self.sweeper = next(iter(self.in_area["Sw"]), None)

        share = 1 / settings.extra_time_divisor if extra_time else 1
        own, opposing = side.hardness_level, opponents.hardness_level
        self.card_chances: list[tuple[int, float, float]] = []
        self.injury_chances: list[tuple[int, float]] = []
        for n in range(len(players)):
            in_goal = n == self.keeper
            hardness = side.hardness.get("Gk", 0) if in_goal else own
            booking = chances.booking_chance(hardness, settings)
            sending_off = chances.sending_off_chance(hardness, settings)
            self.card_chances.append((n, booking * share, sending_off * share))
            injury = chances.injury_chance(own, opposing, settings, in_goal=in_goal)
            self.injury_chances.append((n, injury * share))
        conceded = chances.penalty_conceding_chances(opposing, settings) if players else []
        self.penalty_chances = [chance * share for chance in conceded]

        levels = [level(player, settings, extra_time=extra_time) for player in players]
        self._fresh = uncut_totals(side, settings, extra_time=extra_time)
        self._halving_costs = [
            (AREAS.index(p.plays), full - level(p, settings, halved=True, extra_time=extra_time))
            for p, full in zip(players, levels, strict=True)
        ]
        self._full_skills = [player.skill for player in players]
        self._half_skills = [match_skill(player, settings, halved=True) for player in players]
        outside_goal = [n for n in range(len(players)) if n != self.keeper]
        self._may_take_penalties = (
            [n for n, player in enumerate(players) if player.type in OUTFIELD]
            or outside_goal
            or self.in_area["Gk"]
        )
        self.totals = cache(self._totals)
        self.skills = cache(self._skills)
        self.penalty_takers = cache(self._penalty_takers)

    def uncut(self, carried: Players) -> Totals:
        """The totals before the Three Times Rule.

        `carried` players were halved in an earlier period.
        """
        return self._without_half_of(carried, self._fresh)

    def _totals(self, carried: Players, halved: Players) -> Totals:
        """The final totals. The Three Times Rule is applied once, before this period's halvings."""
        if halved == carried:
            return three_times_rule(self.uncut(carried), self.settings)
        return self._without_half_of(halved - carried, self.totals(carried, carried))

    def _without_half_of(self, players: Players, totals: Totals) -> Totals:
        left = list(totals)
        for n in players:
            area, cost = self._halving_costs[n]
            left[area] = max((left[area] or 0) - cost, 0)
        return Totals._make(left)

    def _skills(self, halved: Players) -> list[int]:
        """Each player's match skill."""
        skills = self._full_skills.copy()
        for n in halved:
            skills[n] = self._half_skills[n]
        return skills

    def _penalty_takers(self, halved: Players) -> list[int]:
        """The players who share the highest match skill, among those who may take a penalty."""
        skills = self.skills(halved)
        best = max([skills[n] for n in self._may_take_penalties])
        return [n for n in self._may_take_penalties if skills[n] == best]

    def keeper_skill(self, halved: Players) -> int:
        """The keeper's skill against a penalty. It is 0 unless his type is Gk."""
        if self.keeper is None or self.side.players[self.keeper].type != "Gk":
            return 0
        return self.skills(halved)[self.keeper]

    def kicking_order(self, halved: Players) -> list[int]:
        skills = self.skills(halved)
        return sorted(range(len(skills)), key=skills.__getitem__, reverse=True)
