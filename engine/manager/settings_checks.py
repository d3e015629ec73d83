"""Whether a game can be played with the settings that a GM has chosen."""

from collections.abc import Iterator

from engine.manager.market import settings_checks as market
from engine.manager.match import settings_checks as match
from engine.manager.season import settings_checks as season
from engine.manager.settings import Settings
from engine.manager.team import settings_checks as team
from engine.problems import Problem, under
from engine.settings import (
    Agreement,
    Range,
    changed_though_fixed,
    contradictions,
    draw_within_win,
    never_rises,
    range_of,
)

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
    return (
        changed_though_fixed(settings, Settings(), FIXED_SETTINGS)
        or [problem for part, problems in parts.items() for problem in under(part, problems)]
        or contradictions(_sensible(settings))
    )


def _sensible(settings: Settings) -> Iterator[Agreement]:
    rules, year, club = settings.match, settings.season, settings.team
    yield draw_within_win("season.draw_points", year.draw_points, year.win_points)
    yield never_rises("season.league_morale_bonus", year.league_morale_bonus)
    for name, cup in (("manager_cup", year.manager_cup), ("league_cup", year.league_cup)):
        yield never_rises(f"season.{name}.cps", cup.cps)
        yield never_rises(f"season.{name}.morale_bonus", cup.morale_bonus)
    for name in ("seasoning", "keeper_seasoning", "nmr_warnings"):
        totals = list(getattr(club, name))
        yield (
            f"team.{name}",
            totals == sorted(totals),
            "These are totals, so give the lowest first.",
        )
    yield (
        "season.opening_cash",
        year.opening_cash <= club.most_cash,
        f"A new club can't have more cash than a club may hold, which is {club.most_cash:,}k.",
    )
    yield (
        "market.fewest_in_preseason",
        settings.market.fewest_in_preseason <= club.fewest_players,
        f"Preseason can't need more players than the season does, which is {club.fewest_players}.",
    )
    yield (
        "match.least_save",
        rules.least_save <= rules.most_save,
        "The lowest chance of a save can't be above the highest.",
    )
    yield (
        "match.starting_rating",
        rules.least_rating <= rules.starting_rating <= rules.most_rating,
        "The starting rating must be from the lowest rating to the highest.",
    )
    yield (
        "match.yellow_points",
        rules.yellow_points <= rules.red_points,
        "A booking can't cost more than a sending-off.",
    )
    yield (
        "match.penalty_yellow",
        rules.penalty_yellow + rules.penalty_red <= 100,
        "The chances of a yellow card and of a red one can't add up to more than 100%.",
    )
