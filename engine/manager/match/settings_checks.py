"""Whether a match can be played with these settings."""

from engine.manager.match.settings import MatchSettings
from engine.problems import Problem
from engine.settings_checks import bad_numbers

DEFAULTS = MatchSettings()


def check_settings(settings: MatchSettings) -> list[Problem]:
    problems = list(bad_numbers(settings, DEFAULTS))
    if settings.least_home_bonus > settings.most_home_bonus:
        problems.append(Problem("least_home_bonus", "This can't be above the highest home bonus."))
    if not settings.shot_chance_by_lead:
        problems.append(Problem("shot_chance_by_lead", "Give the chance when level, at least."))
    if not any(injury.exhaustion and injury.weight > 0 for injury in settings.injuries):
        problems.append(Problem("injuries", "Exhaustion needs an injury with a weight above 0."))
    if not all(injury.names for injury in settings.injuries):
        problems.append(Problem("injuries", "Every injury needs a name."))
    return problems
