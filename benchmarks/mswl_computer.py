"""MSWL United's computer manager against automatic line-ups, from identical squads.

python -m benchmarks.mswl_computer
"""

from collections import Counter

from engine.inputs import Inputs, Size
from engine.mswl.rulebook import new_game, resolve
from engine.mswl.season.calendar import LAST_REGULAR

GAMES = 10


def main() -> None:
    results = Counter[str]()
    for seed in range(GAMES):
        game = new_game(Size(divisions=1, clubs=10), str(seed))
        for club in game.league_clubs[::2]:
            club.seat = "manager"
        for session in range(LAST_REGULAR):
            game = resolve(game, Inputs(), f"{seed}/{session}")
        for fixture in game.fixtures_of("division-1"):
            if len({game.clubs[club].seat for club in fixture.clubs}) == 2:
                results[game.clubs[fixture.winner].seat if fixture.winner else "draw"] += 1
    won, drew, lost = (results[key] / results.total() for key in ("computer", "draw", "manager"))
    print(
        f"In {results.total()} league matches it won {won:.0%}, drew {drew:.0%}, lost {lost:.0%}."
    )


if __name__ == "__main__":
    main()
