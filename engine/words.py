"""Writes amounts, counts, lists and sessions in words, for news and refusals."""

from collections.abc import Iterable
from typing import assert_never

from engine.clubs import Currency


def in_words(amount: int, currency: Currency) -> str:
    match currency:
        case "k":
            return f"{amount:,}k"
        case "CP" | "GPP":
            return f"{amount:,} {currency}{'' if abs(amount) == 1 else 's'}"
        case _:
            assert_never(currency)


def in_matches(count: int) -> str:
    return f"{count} match{'' if count == 1 else 'es'}"


def in_points(count: int) -> str:
    return f"{count:,} point{'' if count == 1 else 's'}"


def adjustment_in_words(points: int) -> str:
    """Such as "3 points deducted"."""
    return f"{in_points(abs(points))} {'deducted' if points < 0 else 'awarded'}"


def with_article(noun: str) -> str:
    return f"an {noun}" if noun.lower().startswith(tuple("aeiou")) else f"a {noun}"


def in_list(items: Iterable[str], conjunction: str = "and") -> str:
    """Such as "Pike, Frazer and Vogt". There must be at least one item."""
    *others, last = items
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def either(items: Iterable[str]) -> str:
    return in_list(items, "or")


def session_name(number: int) -> str:
    """A session's name for the middle of a sentence. Only a preseason has the number 0."""
    return f"session {number}" if number else "preseason"


def session_in_sentence(name: str) -> str:
    """Such as "session 22: the Manager Cup final" or "the first close-season auction"."""
    article = "" if name.startswith(("Session", "Preseason")) else "the "
    return f"{article}{name[:1].lower()}{name[1:]}"
