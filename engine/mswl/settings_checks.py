"""Whether seasons can be played with the settings that a GM has chosen."""

from collections.abc import Iterator
from dataclasses import fields, replace
from itertools import pairwise

from engine.mswl import match
from engine.mswl.match.settings_checks import setting_range as match_range
from engine.mswl.new_game import MAX_DIVISIONS
from engine.mswl.season.calendar import LAST_REGULAR
from engine.mswl.settings import Settings
from engine.problems import Problem, under
from engine.settings import (
    Agreement,
    Range,
    bad_numbers,
    changed_though_fixed,
    contradictions,
    draw_within_win,
    never_rises,
    range_of,
)

RULEBOOK = Settings()
FIXED_SETTINGS = frozenset({"match.players"})  # The order form is built on it.

USUAL_RANGE = (0, 100)
RANGES = {
    **{field.name: (0, 100_000) for field in fields(RULEBOOK.money)},
    **dict.fromkeys(("starting_cash", "youth_cup_fine", "staff_values"), (0, 100_000)),
    **dict.fromkeys(("gpps", "most_carried", "raise_by"), (0, 1000)),
    **dict.fromkeys(("trade_block_hours", "notice_hours"), (0, 1000)),
    "paid_post_lengths": (0, 2000),
    "lopsided_ratio": (1, 100),
    "lopsided_margin": (0, 100_000),
    "fewest_players": (11, 22),  # A non-league club starts with 22.
    "most_players": (30, 60),  # Any lower, and squads would start the season too big.
    # These are multiplied together, and a sale must still fit in the ledger.
    "worthless_age": (0, 20),
    "value_unit": (0, 1000),
    "youth_match_value": (0, 1000),
    "decline_age": (1, 10),
    "lowest_fit": (-20, 0),
    "fatigue_matches": (1, 10),
    "keeper_fatigue_matches": (1, 10),
    "dps_per_ban": (1, 1000),
    "schoolboy_matches_per_level": (1, 100),
    "apprentice_matches_per_level": (1, 100),
    "schoolboy_matches_per_session": (1, 10),
    "apprentice_matches_per_session": (1, 10),
    "conversion_age": (1, 20),
    "last_age": (1, 20),
    "parr_qualifiers": (1, 3),  # Some groups have only three clubs.
    "youth_cup_youths": (0, 8),  # All that a non-league club carries.
    "last_auction_session": (0, LAST_REGULAR),
    "auction_lots": (0, 50),
    "close_season_lots": (0, 50),
    "transfer_deadline_session": (1, LAST_REGULAR),
    "tax_session": (1, LAST_REGULAR),
}


def setting_range(path: str) -> Range:
    part, _, within = path.partition(".")
    return match_range(within) if part == "match" else range_of(path, RANGES, USUAL_RANGE)


def check_settings(settings: Settings) -> list[Problem]:
    problems = changed_though_fixed(settings, RULEBOOK, FIXED_SETTINGS)
    problems += under("match", match.check_settings(settings.match))
    problems += bad_numbers(replace(settings, match=RULEBOOK.match), RULEBOOK, RANGES, USUAL_RANGE)
    if problems:
        return problems
    unplayable = [Problem(path, rule) for path, kept, rule in _playable(settings) if not kept]
    return unplayable or contradictions(_sensible(settings))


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
