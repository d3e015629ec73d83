"""Whether clubs can be run with the settings that a GM has chosen."""

from engine.manager.settings import Settings
from engine.manager.team.settings import TeamSettings
from engine.problems import Problem
from engine.settings import Range, bad_numbers

USUAL_RANGE = (0, 1000)
RANGES: dict[str, Range] = {
    **dict.fromkeys(("fewest_players", "most_players"), (1, 60)),
    **dict.fromkeys(("shortest_name", "longest_name"), (1, 40)),
    **dict.fromkeys(("youth_skill", "bosman_skills"), (1, 40)),
    **dict.fromkeys(("captain_age", "ability_age", "swansong_age", "bosman_age"), (1, 9)),
    **dict.fromkeys(("starting_morale", "post_match_injury"), (0, 1)),
    **dict.fromkeys(("visiting_following", "neutral_following", "blowout_share"), (0, 100)),
    **dict.fromkeys(("morale_parts", "suspension_dps", "most_endurance", "recovery"), (1, 100)),
    **dict.fromkeys(("mvp_matches", "assistant_memory", "new_manager_sessions"), (1, 50)),
    **dict.fromkeys(("swansong_skill", "most_points_used", "coaching_slots", "rivals"), (0, 10)),
    **dict.fromkeys(("seasoning", "keeper_seasoning"), (1, 10_000)),
    "most_cash": (1, 1_000_000),
    "capacity": (1, 200_000),
    "ticket_pounds": (0, 100),
}
NEED_A_ROW = ("bosman_skills", "recovery", "mvp_bonuses")


def check_settings(settings: Settings) -> list[Problem]:
    """Paths start at `settings.team`, some of whose figures must agree with the match's."""
    rules, match = settings.team, settings.match
    problems = bad_numbers(rules, TeamSettings(), RANGES, USUAL_RANGE)
    bonuses = match.most_home_bonus - match.least_home_bonus + 1
    demands = {
        **{name: (getattr(rules, name), "This table needs a row.") for name in NEED_A_ROW},
        "post_match_losses": (
            any(weight for _, weight in rules.post_match_losses),
            "At least one weight must be above 0.",
        ),
        "fewest_players": (
            match.starters <= rules.fewest_players <= rules.most_players,
            f"The smallest roster must be from {match.starters} to the largest.",
        ),
        "shortest_name": (
            rules.shortest_name <= rules.longest_name,
            "The shortest name can't be longer than the longest.",
        ),
        # Spare costs are allowed, so that this row and the match's limits can change one at a time.
        "home_bonus_costs": (
            len(rules.home_bonus_costs) >= bonuses and rules.home_bonus_costs[:1] == (0,),
            f"Give a cost for each of the {bonuses} home bonuses, starting with 0.",
        ),
    }
    return problems + [Problem(name, text) for name, (met, text) in demands.items() if not met]
