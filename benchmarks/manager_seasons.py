"""How a game of The Manager among computer clubs develops, as a Markdown table of seasons.

python -m benchmarks.manager_seasons [--seasons N] [--leagues N] [--divisions N] [--clubs N]
"""

import argparse
from collections.abc import Iterator
from statistics import fmean
from time import process_time

from engine.inputs import Inputs, Size
from engine.manager.rulebook import FULL_SIZE, audit, new_game, resolve
from engine.manager.season.cups import t16
from engine.manager.state import Game
from engine.reports import Report

HEADINGS = (
    *("Season", "Goals", "Yellow", "Red", "Injuries", "T16 at kick-off", "T16 at the end"),
    *("Best SL", "Bank, k", "Non-league", "Champions", "CPU s: season, busiest session"),
)


def spread(values: list[int]) -> str:
    return f"{fmean(values):,.0f} ({min(values):,}–{max(values):,})"


def play_season(game: Game, seed: str) -> tuple[Game, list[str]]:
    """The game at its next preseason, and the season's row. Stops if the audit finds a fault."""
    reports: list[Report] = []
    states, seconds, champions = [], [], []
    for session in game.calendar:
        start = process_time()
        game = resolve(game, Inputs(), f"{seed}/{session.season}.{session.number}")
        seconds.append(process_time() - start)
        if faults := audit(game):
            raise SystemExit(f"Season {session.season}, {session.name}: {' '.join(faults)}")
        reports += [played.report for played in game.journal.played]
        champions += [h.club for h in game.journal.honours if h.title.endswith("champions")]
        states.append(game)
    kick_off, end = states[0], states[-2]
    sides = [side for report in reports for side in (report.home, report.away)]
    return game, [
        str(end.season),
        *(
            f"{sum(getattr(side, figure) for side in sides) / len(reports):.2f}"
            for figure in ("goals", "yellow", "red", "injuries")
        ),
        f"{fmean(map(t16, kick_off.clubs.values())):.0f}",
        spread([t16(club) for club in end.clubs.values()]),
        str(max(player.skill for club in end.clubs.values() for player in club.players)),
        spread([club.cash for club in end.clubs.values()]),
        str(len(end.free_players)),
        ", ".join(end.clubs[club].name for club in champions),
        f"{sum(seconds):.1f}, {max(seconds):.2f}",
    ]


def table(size: Size, seasons: int, seed: str) -> Iterator[list[str]]:
    yield list(HEADINGS)
    yield ["---"] * len(HEADINGS)
    game = new_game(size, seed)
    for _ in range(seasons):
        game, row = play_season(game, seed)
        yield row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seasons", type=int, default=20)
    parser.add_argument("--seed", default="1")
    for name in ("leagues", "divisions", "clubs"):
        parser.add_argument(f"--{name}", type=int, default=getattr(FULL_SIZE, name))
    options = parser.parse_args()
    size = Size(leagues=options.leagues, divisions=options.divisions, clubs=options.clubs)
    for row in table(size, options.seasons, options.seed):
        print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
