"""Chooses a formation, tactics and extra levels against the opponent's likely sides."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import sqrt

from engine.characters import Style, leaning, style_of
from engine.dice import Dice
from engine.mswl.match import (
    AREAS,
    DRAW_AREAS,
    OUTFIELD,
    Area,
    Levels,
    MatchSettings,
    Totals,
    attacks,
    three_times_rule,
)
from engine.mswl.match.chances import off_target_chance, save_chance, sweeper_chance
from engine.mswl.match.own_goals import RISKY_AREAS
from engine.mswl.optional.rivals import least_hardness
from engine.mswl.settings import Settings
from engine.mswl.team.orders import LevelSource, Lineup
from engine.mswl.team.selection import Picker, Picks
from engine.mswl.team.squad import Booked
from engine.season.calendar import Fixture

# This is in expected points. The computer picks at random among formations that are this close to
# the best, so that opponents can't be sure which one they will meet.
NEARLY_BEST = 0.05
HARDNESS = 3
# The cost, in points, of the penalties, bans and injuries from that hardness.
HARDNESS_PRICE = 0.25
GPP_PRICE = 0.04  # What one GPP would be worth in another match.
STRAY_GOALS = 0.1  # Goals from penalties, and from the extra attacks that cards and injuries cause.
USUAL_AT_RISK = 6  # How many opponents to expect in Df and Mf, which decides their own goals.


def conversion(defending: Totals, rules: MatchSettings) -> float:
    """The chance that an attack on these totals ends in a goal."""
    past_sweeper = 1 - sweeper_chance(defending.Sw, rules)
    past_keeper = 1 - save_chance(defending.Gk, rules)
    return max(0, past_sweeper) * (1 - off_target_chance(0, rules)) * max(0, past_keeper)


def _above_zero(mean: float, variance: float) -> float:
    """Roughly the chance that a normal variable is above 0. Every platform rounds this alike."""
    return 0.5 + 0.5 * mean / sqrt(mean * mean + variance)


@dataclass(frozen=True)
class _Plan:
    picks: Picks
    totals: Totals  # With the levels placed so far, before the Three Times Rule.
    trap: bool = False
    for_draw: bool = False
    levels: dict[LevelSource, Levels] = field(default_factory=dict)
    points: float = 0


class _Analyst:
    def __init__(
        self, opponents: Sequence[Totals], settings: Settings, style: Style | None
    ) -> None:
        self.style = style
        self.rules, self.own_goal = settings.match, settings.optional.own_goal_percent / 100
        own_goals = USUAL_AT_RISK * self.own_goal
        self.opponents = [(each, conversion(each, self.rules) + own_goals) for each in opponents]

    def points(self, picks: Picks, uncut: Totals, *, trap: bool, for_draw: bool = False) -> float:
        """The league points to expect, averaged over the sides that the opponent may field."""
        rules, own = self.rules, three_times_rule(uncut, self.rules)
        leak, points = conversion(own, rules), 0.0
        if self.own_goal:
            leak += self.own_goal * sum(area in RISKY_AREAS for area in picks.values())
        for theirs, finishing in self.opponents:
            scored = sum(attacks(own, theirs, rules, play_for_draw=for_draw)) * finishing
            conceded = sum(attacks(theirs, own, rules, against_trap=trap)) * leak
            lead, variance = scored - conceded, scored + conceded + 2 * STRAY_GOALS
            points += 2 * _above_zero(lead - 0.5, variance) + _above_zero(lead + 0.5, variance)
            if self.style:
                points += leaning(self.style, scored, conceded)
        return points / len(self.opponents)

    def place(
        self, plan: _Plan, source: LevelSource, count: int, areas: Sequence[Area], per_area: int
    ) -> _Plan:
        """Put as many levels as fit in the area where they help most, and repeat with the rest."""
        placed: Levels = {}
        limits: Levels = {"Gk": self.rules.max_keeper_levels, "Sw": self.rules.max_sweeper_levels}
        manned, totals, points = set(plan.picks.values()), plan.totals, plan.points
        while count:
            trials = []
            for area in areas:
                amount = min(count, per_area)
                if area in limits:
                    added = sum(levels.get(area, 0) for levels in plan.levels.values())
                    amount = min(amount, limits[area] - added)
                if amount > 0 and area in manned and area not in placed:
                    more = totals._replace(**{area: getattr(totals, area) + amount})
                    then = self.points(plan.picks, more, trap=plan.trap, for_draw=plan.for_draw)
                    trials.append(((then - points) / amount, area, amount, more, then))
            if not trials:
                break
            _, area, amount, totals, points = max(trials, key=lambda trial: trial[0])
            placed[area] = amount
            count -= amount
        return replace(plan, totals=totals, points=points, levels=plan.levels | {source: placed})


def choose_lineup(
    picker: Picker,
    fixture: Fixture,
    booked: Booked,
    *,
    opponents: Sequence[Totals],
    favour: Mapping[int, int],
    gpps: int,
    dice: Dice,
    hardness: int | None = None,
) -> Lineup:
    """Choose a line-up. `gpps` is the most that the club wants to spend on this match.

    With `hardness`, a person has decided to use that much and all of the GPPs.
    """
    squad, rules = picker.squad, picker.squad.settings.match
    style = style_of(squad.game, squad.club)
    analyst = _Analyst(opponents, squad.settings, style)
    candidates = squad.available(fixture, booked)
    options, shapes = picker.options(fixture, candidates, booked, favour), []
    for formation in picker.formations(squad.side_size(fixture, candidates), most=5):
        picks = picker.fill(fixture, options, formation)
        totals = picker.totals(picks)
        # The offside trap helps only if the opponent's forwards attack more than their midfield.
        threat = attacks(opponents[0], totals, rules)
        trap = totals.Sw is None and threat.Fw > 2 * threat.Mf
        shapes.append((analyst.points(picks, totals, trap=trap), picks, totals, trap))
    best = max(shape[0] for shape in shapes)
    points, picks, totals, trap = dice.pick([s for s in shapes if s[0] >= best - NEARLY_BEST])
    plan = _Plan(picks, totals, trap, points=points)

    home = squad.home_levels(fixture)
    plan = analyst.place(plan, "home_levels", home, OUTFIELD, home)
    if plan.points < 1:
        level = analyst.points(picks, plan.totals, trap=trap, for_draw=True)
        cautious = replace(plan, for_draw=True, points=level)
        count = rules.draw_levels
        cautious = analyst.place(cautious, "draw_levels", count, DRAW_AREAS, count)
        plan = cautious if cautious.points > plan.points else plan
    least = max(least_hardness(squad.game, fixture), min(hardness or 0, rules.max_hardness))
    most = max(least, min(HARDNESS, rules.max_hardness)) if hardness is None else least
    hard = analyst.place(plan, "hardness", most, AREAS, rules.max_hardness_per_area)
    plan = analyst.place(plan, "hardness", least, AREAS, rules.max_hardness_per_area)
    plan = hard if hard.points > plan.points + HARDNESS_PRICE else plan
    gpps = min(gpps, rules.max_gpp)
    inspired = analyst.place(plan, "gpp", gpps, AREAS, rules.max_gpp_per_area)
    price = 0 if style == "spending" or hardness is not None else GPP_PRICE * gpps
    plan = inspired if inspired.points > plan.points + price else plan
    return Lineup(
        players=plan.picks,
        play_for_draw=plan.for_draw,
        offside_trap=plan.trap,
        home_levels=plan.levels.get("home_levels", {}),
        draw_levels=plan.levels.get("draw_levels", {}),
        hardness=plan.levels.get("hardness", {}),
        gpp=plan.levels.get("gpp", {}),
    )
