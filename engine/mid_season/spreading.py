"""Shares out the league matches that are left, so that no club has an unfair part of them."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from engine.dice import Dice
from engine.season.fixtures import Pairing

# A perfect spread may not exist, so the search gives up after this many tries for each match.
_TRIES = 20


def spread_over_rounds(
    pairs: Sequence[Pairing],
    fixed: Sequence[tuple[Pairing, int]],
    sessions: Sequence[int],
    dice: Dice,
) -> list[int]:
    """A round for each pair, as an index in `sessions`. A club plays once a round where it can.

    `fixed` has the matches that must stay where they are, each with its session.
    """
    rounds = range(len(sessions))
    load: dict[int, list[int]] = defaultdict(lambda: [0] * len(sessions))

    def book(pair: Pairing, choices: Sequence[int], ideal: int) -> int:
        home, away = (load[club] for club in pair)
        best = min(choices, key=lambda index: (home[index] + away[index], abs(index - ideal)))
        home[best] += 1
        away[best] += 1
        return best

    for pair, session in fixed:
        if choices := [index for index in rounds if sessions[index] == session]:
            book(pair, choices, 0)
    given = [book(pair, rounds, n * len(sessions) // len(pairs)) for n, pair in enumerate(pairs)]
    matches_of = defaultdict(list)
    for number, pair in enumerate(pairs):
        for club in pair:
            matches_of[club].append(number)

    def swap_chain(start: int, busy: int, free: int) -> None:
        """Swap the two rounds along a chain of matches. Only the clubs at its ends notice."""
        chain, club, here, there, cut = list[int](), start, busy, free, 0
        while onward := [n for n in matches_of[club] if given[n] == here and n not in chain]:
            chain.append(onward[dice.between(0, len(onward) - 1)])
            club = sum(pairs[chain[-1]]) - club
            gap = load[club][here] - load[club][there]
            if club != start and gap >= 0:
                cut = len(chain)
                if gap:
                    break
            here, there = there, here
        for number in chain[: cut or 1]:
            old, new = given[number], busy + free - given[number]
            given[number] = new
            for each in pairs[number]:
                load[each][old] -= 1
                load[each][new] += 1

    best, fewest = list(given), len(pairs) * len(sessions) * 2
    for _ in range(_TRIES * len(pairs)):
        crowded = [
            (club, given[number])
            for club, numbers in matches_of.items()
            if max(load[club]) > (least := min(load[club])) + 1
            for number in numbers
            if load[club][given[number]] > least + 1
        ]
        if len(crowded) < fewest:
            best, fewest = list(given), len(crowded)
        if not crowded:
            break
        club, busy = crowded[dice.between(0, len(crowded) - 1)]
        quiet = [index for index in rounds if load[club][index] < load[club][busy] - 1]
        swap_chain(club, busy, quiet[dice.between(0, len(quiet) - 1)])
    return best


def even_out_venues(pairs: Sequence[Pairing], fixed: Sequence[Pairing]) -> list[Pairing]:
    """Turn some of `pairs` round, until each club's home and away counts are as even as can be."""
    turned, excess = list(pairs), Counter[int]()
    for home, away in (*pairs, *fixed):
        excess[home] += 1
        excess[away] -= 1
    while path := next(filter(None, (_path(club, turned, excess) for club in excess)), None):
        for index in path:
            home, away = turned[index]
            turned[index] = away, home
            excess[home] -= 2
            excess[away] += 2
    return turned


def _path(start: int, pairs: list[Pairing], excess: Counter[int]) -> list[int]:
    """Matches that lead, from home club to away club, to a club with far fewer home matches."""
    paths, queue = {start: list[int]()}, [start]
    for club in queue:
        if excess[start] - excess[club] > 2:
            return paths[club]
        for index, (home, away) in enumerate(pairs):
            if home == club and away not in paths:
                paths[away] = [*paths[club], index]
                queue.append(away)
    return []
