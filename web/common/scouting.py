"""Words for a club's habits, which both rule sets' scouting reports use."""

from collections import Counter
from collections.abc import Sequence

from django.contrib.humanize.templatetags.humanize import apnumber
from django.utils.text import get_text_list


def how_often(times: int, sides: int) -> str:
    """Such as "every time" or "twice"."""
    if times == sides:
        return "every time" if sides > 1 else ""
    return {1: "once", 2: "twice"}.get(times) or f"{apnumber(times)} times"


def habit(did: str, marks: Sequence[object]) -> str:
    """What they did, and in how many sides its mark is true. Empty if they never did."""
    times = sum(map(bool, marks))
    return f"{did} {how_often(times, len(marks))}".strip() if times else ""


def favourite(did: str, choices: Sequence[str], thing: str) -> str:
    """Their most common choice, or that they have no favourite."""
    [(choice, times)] = Counter(choices).most_common(1)
    if times == 1 and len(choices) > 1:
        return f"used a different {thing} every time"
    return habit(f"{did} {choice}", [each == choice for each in choices])


def habits_sentence(sides: int, habits: Sequence[str]) -> str:
    last = f"{apnumber(sides)} matches" if sides > 1 else "match"
    return f"In their last {last} they {get_text_list(list(filter(None, habits)), 'and')}."
