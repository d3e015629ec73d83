"""Whether a season can be played with the settings that a GM has chosen."""

from collections.abc import Iterator

from engine.manager.season.settings import RefereeSettings, SeasonSettings
from engine.problems import Problem, under
from engine.settings import Range, backwards, bad_numbers

USUAL_RANGE = (0, 1000)
RANGES: dict[str, Range] = {
    "clubs_per_promotion_place": (2, 12),
    "group_size": (4, 12),
    "group_qualifiers": (2, 4),
    "seeding_players": (1, 60),
    "knockout_sessions": (0, 10),
    "first_auction": (1, 3),
    "opening_cash": (0, 100_000),
    "paid_post_lengths": (0, 2000),
    "career": (1, 50),
    "spare": (0, 50),
    "discipline_ranges": (-50, 50),
    "homer_range": (0, 50),
    **dict.fromkeys(("morale_bonus", "league_morale_bonus", "most_morale_bonus"), (0, 1)),
    **dict.fromkeys(("aging_percent", "star_aging_percent", "otf_kept_percent"), (0, 100)),
    **dict.fromkeys(("homer_percent", "qualifying_minutes_percent"), (0, 100)),
}


def check_settings(rules: SeasonSettings) -> list[Problem]:
    problems = bad_numbers(rules, SeasonSettings(), RANGES, USUAL_RANGE)
    problems += under("referees", _referees(rules.referees))
    if len(rules.aging_percent) != len(SeasonSettings().aging_percent):
        problems.append(Problem("aging_percent", "Give a percentage for each age from 0 to 8."))
    return problems


def _referees(rules: RefereeSettings) -> Iterator[Problem]:
    if not any(rules.discipline_weights.values()):
        yield Problem("discipline_weights", "At least one weight must be above 0.")
    spans = {f"discipline_ranges.{kind}": span for kind, span in rules.discipline_ranges.items()}
    yield from backwards(spans | {"career": rules.career, "homer_range": rules.homer_range})
