"""A division's season, in which every club meets every other at home and away."""

from collections.abc import Callable, Sequence

from engine.dice import Dice
from engine.game import AnyGame
from engine.season.calendar import Competition
from engine.season.fixtures import home_and_away


def schedule_division(
    game: AnyGame, division: Competition, seed: str, sessions: Callable[[int], Sequence[int]]
) -> None:
    """Add a division and its fixtures. `sessions(rounds)` gives the session of each round."""
    game.competitions.append(division)
    rounds = home_and_away(Dice(seed, "schedule", division.key).shuffled(division.groups[""]))
    for index, session in enumerate(sessions(len(rounds))):
        for home, away in rounds[index]:
            game.schedule(division.key, f"Round {index + 1}", session, home, away)
