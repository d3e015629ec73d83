"""Whether a game can be played with the settings that a GM has chosen."""

from collections.abc import Iterator
from dataclasses import replace

from engine.manager import match
from engine.manager.market.settings import MarketSettings
from engine.manager.season.settings import SeasonSettings
from engine.manager.settings import Settings
from engine.manager.team.settings import TeamSettings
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
NEEDS_A_WEIGHT = "At least one weight must be above 0."


def check_settings(settings: Settings) -> list[Problem]:
    problems = [
        *under("match", match.check_settings(settings.match)),
        *bad_numbers(replace(settings, match=DEFAULTS.match), DEFAULTS),
        *under("market", errors(_market(settings.market))),
        *under("season", errors(_season(settings.season))),
        *under("team", errors(_team(settings.team, settings.match))),
    ]
    changed = list(changed_though_fixed(settings, DEFAULTS))
    return changed or problems or contradictions(_sensible(settings))


def _market(rules: MarketSettings) -> Iterator[Agreement]:
    yield "lot_positions", any(weight for _, weight in rules.lot_positions), NEEDS_A_WEIGHT
    yield (
        "lot_skills",
        1 <= len(rules.lot_skills) <= len(DEFAULTS.market.lot_skills),
        "Give a row for each age from 1, up to 9 at most.",
    )
    yield (
        "free_journeyman_skill",
        rules.free_journeyman_skill <= rules.journeyman_skill,
        f"A free signing can't be better than a paid one, of SL {rules.journeyman_skill}.",
    )
    for index, skills in enumerate(rules.lot_skills):
        yield _lower_first(f"lot_skills.{index}", skills)
    yield _lower_first("lot_cps", rules.lot_cps)


def _season(rules: SeasonSettings) -> Iterator[Agreement]:
    referees = rules.referees
    yield "referees.discipline_weights", any(referees.discipline_weights.values()), NEEDS_A_WEIGHT
    for kind, strictness in referees.discipline_ranges.items():
        yield _lower_first(f"referees.discipline_ranges.{kind}", strictness)
    yield _lower_first("referees.career", referees.career)
    yield _lower_first("referees.homer_range", referees.homer_range)
    every_age = len(rules.aging_percent) == len(DEFAULTS.season.aging_percent)
    yield "aging_percent", every_age, "Give a percentage for each age from 0 to 8."


def _team(rules: TeamSettings, match_rules: match.MatchSettings) -> Iterator[Agreement]:
    for name in ("bosman_skills", "recovery", "mvp_bonuses"):
        yield name, bool(getattr(rules, name)), "This table needs a row."
    yield "post_match_losses", any(weight for _, weight in rules.post_match_losses), NEEDS_A_WEIGHT
    yield (
        "fewest_players",
        match_rules.starters <= rules.fewest_players <= rules.most_players,
        f"The smallest roster must be from {match_rules.starters} to the largest.",
    )
    yield (
        "shortest_name",
        rules.shortest_name <= rules.longest_name,
        "The shortest name can't be longer than the longest.",
    )
    # Spare costs are allowed, so that this row and the match's limits can change one at a time.
    bonuses = match_rules.most_home_bonus - match_rules.least_home_bonus + 1
    yield (
        "home_bonus_costs",
        len(rules.home_bonus_costs) >= bonuses and rules.home_bonus_costs[:1] == (0,),
        f"Give a cost for each of the {bonuses} home bonuses, starting with 0.",
    )


def _lower_first(path: str, pair: tuple[int, int]) -> Agreement:
    return path, pair[0] <= pair[1], "Give the lower number first."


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
