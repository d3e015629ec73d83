"""Limits that every kind of move in the market checks."""

from engine.clubs import Currency
from engine.game import AnyGame, in_words
from engine.problems import Problem

MOST_AMOUNT = 1_000_000  # Far above any balance that a club can reach.


def check_amount(field: str, amount: int, currency: Currency, least: int = 0) -> list[Problem]:
    if type(amount) is int and least <= amount <= MOST_AMOUNT:
        return []
    span = f"{in_words(least, currency)} to {in_words(MOST_AMOUNT, currency)}"
    return [Problem(field, f"Give a whole number from {span}.")]


def check_squad_size(name: str, now: int, after: int, fewest: int, most: int) -> str | None:
    """Aging can leave a squad outside its limits, so a move that is no worse is allowed."""
    if after < min(now, fewest):
        return f"{name} would have {after} players, and must keep at least {fewest}."
    if after > max(now, most):
        return f"{name} would have {after} players, and may have at most {most}."
    return None


def over_cap(game: AnyGame, balance: int, currency: Currency) -> int:
    """How much of such a balance Robin Hood would take."""
    cap = game.cap(currency)
    return 0 if cap is None else max(0, balance - cap)
