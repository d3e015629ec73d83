"""Limits that every kind of move in the market checks."""

from engine.clubs import AnyClub, BaseClub, Currency, P
from engine.game import AnyGame
from engine.problems import Problem, Refused
from engine.words import in_words

MAX_AMOUNT = 1_000_000  # Far above any balance that a club can reach.


def check_amount(field: str, amount: int, currency: Currency, least: int = 0) -> list[Problem]:
    if type(amount) is int and least <= amount <= MAX_AMOUNT:
        return []
    span = f"{in_words(least, currency)} to {in_words(MAX_AMOUNT, currency)}"
    return [Problem(field, f"Give a whole number from {span}.")]


def check_squad_size(club: AnyClub, change: int, fewest: int, most: int) -> str | None:
    """Why a squad can't change by this many players, or None.

    Aging can leave a squad outside its limits, so a move that doesn't make that worse is allowed.
    """
    size, counted = len(club.players), club.counted_players
    if change < 0 and counted + change < fewest:
        players = "players" if counted == size else "players besides its stand-ins"
        after = counted + change
        return f"{club.name} would have {after} {players}, and must keep at least {fewest}."
    if change > 0 and size + change > most:
        return f"{club.name} would have {size + change} players, and may have at most {most}."
    return None


def debt_in_words(club: AnyClub, currency: Currency) -> str:
    """A sentence about the club's debt, with a space before it. It is "" if there is no debt."""
    if debt := club.debt(currency):
        return f" The club owes {in_words(debt, currency)}, which is withheld from its next income."
    return ""


def over_cap(game: AnyGame, balance: int, currency: Currency) -> int:
    """How much of this balance is above the cap, and so would be lost to Robin Hood."""
    cap = game.cap(currency)
    return 0 if cap is None else max(0, balance - cap)


def own_player(club: BaseClub[P], number: int) -> P:
    player = club.player(number)
    if player is None:
        raise Refused(f"That player is not at {club.name}.")
    return player
