"""Whether seasons can be played with the settings that a GM has chosen."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from engine.mswl import match
from engine.mswl.new_game import MAX_DIVISIONS
from engine.mswl.settings import Settings
from engine.problems import Problem, under
from engine.settings_checks import (
    Agreement,
    bad_numbers,
    changed_though_fixed,
    contradictions,
    draw_within_win,
    errors,
    never_rises,
)

DEFAULTS = Settings()


def check_settings(settings: Settings) -> list[Problem]:
    problems = [
        *changed_though_fixed(settings, DEFAULTS),
        *under("match", match.check_settings(settings.match)),
        *bad_numbers(replace(settings, match=DEFAULTS.match), DEFAULTS),
    ]
    return problems or errors(_playable(settings)) or contradictions(_sensible(settings))


def _playable(settings: Settings) -> Iterator[Agreement]:
    rules, fitness, money, lots = settings.match, settings.fitness, settings.money, settings.market
    skills = range(rules.min_skill, rules.max_skill + 1)
    in_skills = f"It must give Skill Levels from {rules.min_skill} to {rules.max_skill}."
    yield "match.min_skill", rules.min_skill > 0, "Below 1, nobody would ever retire."
    yield (
        "fitness.lowest_fit",
        fitness.lowest_fit - fitness.fatigue_loss >= rules.min_fitness,
        "A fit player who tires must stay at or above the match's lowest fitness.",
    )
    yield (
        "fitness.youth_start",
        fitness.youth_start <= rules.max_fitness,
        f"This can't be above the highest fitness, which is {rules.max_fitness}.",
    )
    yield "youth.starting_skill", settings.youth.starting_skill in skills, in_skills
    for name in ("session_income", "league_prizes"):
        rule = f"Give one for each of {MAX_DIVISIONS} divisions."
        yield f"money.{name}", len(getattr(money, name)) == MAX_DIVISIONS, rule
    yield "money.tax_bands", all(rate <= 100 for _, rate in money.tax_bands), "Tax is 100% at most."
    types = dict(lots.lot_types)
    yield "market.lot_types", set(types) <= set(match.AREAS), "Each must be a type of player."
    for name, chances in (
        ("lot_types", types.values()),
        ("lot_ages", lots.lot_ages),
        ("lot_skill_steps", lots.lot_skill_steps),
    ):
        yield f"market.{name}", any(chances), "At least one chance must be above 0."
    lowest, steps = lots.lot_lowest_skills, len(lots.lot_skill_steps) - 1
    yield "market.lot_lowest_skills", len(lowest) == len(lots.lot_ages), "Give one for each age."
    legal = all(low in skills and low + steps in skills for low in lowest)
    yield "market.lot_lowest_skills", legal, in_skills
    enough = len(lots.staff_values) >= settings.staff.last_age
    yield "market.staff_values", enough, "Give one for each age of a backroom boy."
    optional = settings.optional
    yield (
        "optional.most_rivals",
        optional.most_rivals > optional.fewest_rivals,
        "This must be above the fewest, or an odd number of clubs could not always be paired.",
    )
    most_hardness = min(rules.max_hardness, len(match.OUTFIELD) * rules.max_hardness_per_area)
    yield (
        "optional.rival_hardness",
        not optional.rivals or optional.rival_hardness <= most_hardness,
        f"This can't be above the most hardness in a match, which is {most_hardness}.",
    )


def _sensible(settings: Settings) -> Iterator[Agreement]:
    rules, league, money = settings.match, settings.competitions, settings.money
    coaching, discipline = settings.coaching, settings.discipline
    yield draw_within_win("competitions.draw_points", league.draw_points, league.win_points)
    yield draw_within_win("coaching.cps_per_draw", coaching.cps_per_draw, coaching.cps_per_win)
    for index, prizes in enumerate(money.league_prizes):
        yield never_rises(f"money.league_prizes.{index}", prizes)
    for cup in ("fa_cup", "fa_shield", "alan_parr_cup", "youth_cup"):
        yield never_rises(f"money.{cup}_prizes", getattr(money, f"{cup}_prizes"))
    yield (
        "money.tax_bands",
        all(lower[0] < higher[0] for lower, higher in pairwise(money.tax_bands)),
        "Each band must start at a higher balance than the one before it.",
    )
    yield (
        "match.groundsman_levels",
        rules.groundsman_levels >= rules.home_levels,
        f"A Groundsman can't lower the home advantage, which is {rules.home_levels}.",
    )
    yield (
        "match.off_target_max",
        rules.off_target_max >= rules.off_target_base,
        "The highest chance can't be below the base chance.",
    )
    yield (
        "discipline.booking_dps",
        discipline.booking_dps <= discipline.dismissal_dps,
        "A booking can't cost more than a sending-off.",
    )
    yield (
        "youth.grade",
        settings.youth.grade <= rules.max_skill,
        f"Nobody could make the grade, since the highest Skill Level is {rules.max_skill}.",
    )
