"""Writes a conditional as a plain sentence, so that managers can check what they ordered."""

from engine.manager.match.conditions import FAR, parse_when
from engine.manager.match.sheet import Comment, PlayerConditional, TeamConditional
from engine.manager.match.terms import AGGRESSION_NAMES, TACTIC_NAMES


def read_back(order: TeamConditional | PlayerConditional | Comment) -> str:
    """The order as a sentence, such as "From minute 60, if you are behind, play Press."."""
    condition = parse_when(order.when)
    if not condition.minutes or not condition.leads:
        return f"The condition {condition} is never true."
    clauses = [_time(condition.minutes), _score(condition.leads), _action(order)]
    sentence = ", ".join(filter(None, clauses))
    return f"{sentence[0].upper()}{sentence[1:]}."


def _time(minutes: range) -> str:
    first, last = minutes[0], minutes[-1]
    if first == last:
        return f"at minute {first} only"
    if last == FAR:
        return "at any time" if first <= 1 else f"from minute {first}"
    return f"up to minute {last}" if first <= 1 else f"from minute {first} to {last}"


def _score(leads: range) -> str:
    return "" if (leads[0], leads[-1]) == (-FAR, FAR) else f"if you are {score_in_words(leads)}"


def score_in_words(leads: range) -> str:
    low, high = leads[0], leads[-1]
    if low == high:
        return _margin(low)
    if high == FAR:
        return {0: "level or ahead", 1: "ahead"}.get(low) or f"{_margin(low)} or better"
    if low == -FAR:
        return {0: "level or behind", -1: "behind"}.get(high) or f"{_margin(high)} or worse"
    return f"between {_margin(low)} and {_margin(high)}"


def _margin(lead: int) -> str:
    if lead == 0:
        return "level"
    return f"{abs(lead)} {'goal' if abs(lead) == 1 else 'goals'} {'up' if lead > 0 else 'down'}"


def _action(order: TeamConditional | PlayerConditional | Comment) -> str:
    if isinstance(order, TeamConditional):
        return f"play {TACTIC_NAMES[order.tactic]}"
    if isinstance(order, Comment):
        return f"say “{order.printed}”"
    if order.on:
        return f"{order.on} replaces {order.player}" + (f" at {order.plays}" if order.plays else "")
    if order.aggression:
        return f"{order.player} plays {AGGRESSION_NAMES[order.aggression]}"
    return f"{order.player} moves to {order.plays}" if order.plays else f"{order.player} plays on"
