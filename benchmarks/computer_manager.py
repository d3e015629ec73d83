"""The Manager's computer manager against the Assistant Coach, from identical squads.

python -m benchmarks.computer_manager [--seasons N] [--games N]
"""

import argparse
from collections import Counter
from statistics import fmean

from engine.inputs import Inputs, Size
from engine.manager.rulebook import new_game, resolve
from engine.manager.season.cups import t16
from engine.manager.state import Game


def record(game: Game, tally: Counter[str]) -> None:
    """Add the last session's matches between the two kinds of club, as the computer saw them."""
    for played in game.journal.played:
        computers = [n for n in played.fixture.clubs if game.clubs[n].seat == "computer"]
        if len(computers) == 1:
            scored, conceded = played.fixture.goals(computers[0])
            result = "won" if scored > conceded else "lost" if scored < conceded else "drawn"
            tally.update({"played": 1, result: 1, "for": scored, "against": conceded})


def top_sixteen(game: Game, seat: str) -> float:
    return fmean(t16(game, club) for club in game.clubs.values() if club.seat == seat)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seasons", type=int, default=3)
    parser.add_argument("--games", type=int, default=2)
    options = parser.parse_args()
    games = [new_game(Size(divisions=1, clubs=12), str(index)) for index in range(options.games)]
    for game in games:
        for club in list(game.clubs.values())[::2]:
            club.seat = "vacant"
    print("season  played    won  drawn   lost      goals  T16 after aging: computer  assistant")
    for season in range(1, options.seasons + 1):
        tally: Counter[str] = Counter()
        for index, game in enumerate(games):
            while game.season == season:
                game = resolve(game, Inputs(), f"{index}.{season}.{game.session.number}")
                record(game, tally)
            games[index] = game
        played = tally["played"]
        shares = "".join(f"{tally[result] / played:7.0%}" for result in ("won", "drawn", "lost"))
        ours, theirs = (
            fmean(top_sixteen(g, seat) for g in games) for seat in ("computer", "vacant")
        )
        goals = f"{tally['for'] / played:.2f}-{tally['against'] / played:.2f}"
        print(f"{season:6}{played:8}{shares}{goals:>11}{ours:27.0f}{theirs:11.0f}")


if __name__ == "__main__":
    main()
