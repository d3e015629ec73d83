"""Whether a season can be played with the settings that a GM has chosen."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any

from engine.manager.match.limits import bad_setting
from engine.manager.season.settings import RefereeSettings, SeasonSettings
from engine.problems import Problem

Limits = tuple[float, float]
USUAL_RANGE: Limits = (0, 1000)
RANGES: dict[str, Limits] = {
    "clubs_per_promotion_place": (2, 12),
    "group_size": (4, 12),
    "knockout_sessions": (0, 10),
    "first_auction": (1, 3),
    "opening_cash": (0, 100_000),
    "career": (1, 50),
    "spare": (0, 50),
    "discipline_ranges": (-50, 50),
    "homer_range": (0, 50),
    **dict.fromkeys(("morale_bonus", "league_morale_bonus", "most_morale_bonus"), (0, 1)),
    **dict.fromkeys(("aging_percent", "star_aging_percent", "otf_kept_percent"), (0, 100)),
    **dict.fromkeys(("homer_percent", "qualifying_minutes_percent"), (0, 100)),
}


def check_settings(rules: SeasonSettings) -> list[Problem]:
    problems = [*_numbers("", rules, SeasonSettings()), *_referees(rules.referees)]
    if len(rules.aging_percent) != len(SeasonSettings().aging_percent):
        problems.append(Problem("aging_percent", "Give a percentage for each age from 0 to 8."))
    return problems


def _numbers(prefix: str, rules: Any, rulebook: object) -> Iterator[Problem]:
    for name in (field.name for field in fields(rules)):
        value, default = getattr(rules, name), getattr(rulebook, name)
        if is_dataclass(value):
            yield from _numbers(f"{name}.", value, default)
        else:
            yield from bad_setting(prefix + name, value, default, *RANGES.get(name, USUAL_RANGE))


def _referees(rules: RefereeSettings) -> Iterator[Problem]:
    if not any(rules.discipline_weights.values()):
        yield Problem("referees.discipline_weights", "At least one weight must be above 0.")
    spans = {f"discipline_ranges.{kind}": span for kind, span in rules.discipline_ranges.items()}
    for name, (low, high) in (
        spans | {"career": rules.career, "homer_range": rules.homer_range}
    ).items():
        if low > high:
            yield Problem(f"referees.{name}", "Give the lower number first.")
