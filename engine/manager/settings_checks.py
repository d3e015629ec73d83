"""Whether a game can be played with the settings that a GM has chosen."""

from dataclasses import replace

from engine.manager.market import settings_checks as market
from engine.manager.match import settings_checks as match
from engine.manager.season import settings_checks as season
from engine.manager.settings import Settings
from engine.manager.team import settings_checks as team
from engine.problems import Problem


def check_settings(settings: Settings) -> list[Problem]:
    parts = {
        "match": match.check_settings(settings.match),
        "market": market.check_settings(settings.market),
        "season": season.check_settings(settings.season),
        "team": team.check_settings(settings),
    }
    return [
        replace(problem, field=f"{part}.{problem.field}")
        for part, problems in parts.items()
        for problem in problems
    ]
