"""Limits that every kind of move in the market checks."""

from typing import Any

from engine.clubs import Club, Currency, P
from engine.game import AnyGame
from engine.problems import Problem, Refused
from engine.words import in_words

MOST_AMOUNT = 1_000_000  # Far above any balance that a club can reach.


def check_amount(field: str, amount: int, currency: Currency, least: int = 0) -> list[Problem]:
    if type(amount) is int and least <= amount <= MOST_AMOUNT:
        return []
    span = f"{in_words(least, currency)} to {in_words(MOST_AMOUNT, currency)}"
    return [Problem(field, f"Give a whole number from {span}.")]


def check_squad_size(club: Club[Any], change: int, fewest: int, most: int) -> str | None:
    """Aging can leave a squad outside its limits, so a move that is no worse is allowed."""
    now = len(club.players)
    after = now + change
    if after < min(now, fewest):
        return f"{club.name} would have {after} players, and must keep at least {fewest}."
    if after > max(now, most):
        return f"{club.name} would have {after} players, and may have at most {most}."
    return None


def over_cap(game: AnyGame, balance: int, currency: Currency) -> int:
    """How much of such a balance Robin Hood would take."""
    cap = game.cap(currency)
    return 0 if cap is None else max(0, balance - cap)


def own_player(club: Club[P], number: int) -> P:
    player = club.player(number)
    if player is None:
        raise Refused(f"That player is not at {club.name}.")
    return player
