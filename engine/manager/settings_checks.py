"""Whether a game can be played with the settings that a GM has chosen."""

from engine.manager.market import settings_checks as market
from engine.manager.match import settings_checks as match
from engine.manager.season import settings_checks as season
from engine.manager.settings import Settings
from engine.manager.team import settings_checks as team
from engine.problems import Problem, under
from engine.settings import Range, changed_though_fixed, range_of

# Formations, new players, order forms and reports are built on these.
FIXED_SETTINGS = frozenset(
    {
        "match.minutes",
        "match.starters",
        "match.balance",
        "match.fewest_players",
        "team.most_endurance",
    }
)


def setting_range(path: str) -> Range:
    part, _, within = path.partition(".")
    checks = {"match": match, "market": market, "season": season, "team": team}[part]
    return range_of(within, checks.RANGES, checks.USUAL_RANGE)


def check_settings(settings: Settings) -> list[Problem]:
    parts = {
        "match": match.check_settings(settings.match),
        "market": market.check_settings(settings.market),
        "season": season.check_settings(settings.season),
        "team": team.check_settings(settings),
    }
    return changed_though_fixed(settings, Settings(), FIXED_SETTINGS) or [
        problem for part, problems in parts.items() for problem in under(part, problems)
    ]
