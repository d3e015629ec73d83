"""Whether a match can be played with these settings."""

from dataclasses import fields

from engine.manager.match.settings import MatchSettings
from engine.problems import Problem
from engine.settings import Range, bad_numbers

RULEBOOK = MatchSettings()

USUAL_RANGE = (0, 1000)
RANGES: dict[str, Range] = {
    **{field.name: (0, 1) for field in fields(RULEBOOK) if field.name.endswith("_chance")},
    "minutes": (2, 240),
    "starters": (2, 20),
    "bench": (0, 20),
    "team_conditionals": (0, 50),
    "player_conditionals": (0, 50),
    "fewest_players": (2, 20),
    "most_otf": (1, 100),
    **dict.fromkeys(("offside", "offside_against_sweeper"), (0, 99)),
    "forfeit_goals": (1, 20),
    "endurance_cost": (1, 1000),
    "keeper_gp": (-100, 100),
    "counterattack": (-100, 1000),
    "ball_control_divisor": (1, 1000),
    "shot_exponent": (0, 10),
    "key_tackles": (0, 45),
    "rating_points": (-10, 10),
    "shootout_kicks": (1, 20),
    # A shootout ends only if a kick can be both scored and missed.
    **dict.fromkeys(("least_save", "most_save"), (1, 99)),
    **dict.fromkeys(("penalty_on_target", "penalty_save"), (1, 100)),
    **dict.fromkeys(
        ("shot_chance_by_lead", "second_booking", "straight_red", "injury_spread"), (0, 100)
    ),
    **dict.fromkeys(("penalty_yellow", "penalty_red", "assisted_goals", "marked_keeps"), (0, 100)),
}


def check_settings(settings: MatchSettings) -> list[Problem]:
    problems = bad_numbers(settings, RULEBOOK, RANGES, USUAL_RANGE)
    if settings.least_home_bonus > settings.most_home_bonus:
        problems.append(Problem("least_home_bonus", "This can't be above the highest home bonus."))
    if not settings.shot_chance_by_lead:
        problems.append(Problem("shot_chance_by_lead", "Give the chance when level, at least."))
    if not any(injury.exhaustion and injury.weight > 0 for injury in settings.injuries):
        problems.append(Problem("injuries", "Exhaustion needs an injury with a weight above 0."))
    if not all(injury.names for injury in settings.injuries):
        problems.append(Problem("injuries", "Every injury needs a name."))
    return problems
