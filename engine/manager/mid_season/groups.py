"""Carries on a cup's groups: the file's own groups stay, and the meetings it lacks are added."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import count
from math import ceil

from engine.dice import Dice
from engine.manager.season.cups import entrants, group_sessions
from engine.manager.season.formats import CupFormat, cup_format, snake
from engine.manager.state import Game
from engine.mid_season.cups import Tie, clubs_in, split_groups
from engine.mid_season.matches import KnownMatch, enter, plain_words, turns
from engine.mid_season.spreading import spread_over_rounds
from engine.season.calendar import ScheduledCompetition
from engine.season.fixtures import group_name, round_robin


def find_groups(
    game: Game, cup: ScheduledCompetition, matches: Sequence[KnownMatch]
) -> tuple[list[KnownMatch], list[KnownMatch]]:
    """Give the cup its groups, if it has any. Returns the group matches and the knockout ones."""
    seeded = entrants(game, cup)
    usual = cup_format(len(seeded), game.settings.season)
    sizes = [len(group) for group in snake(seeded, usual.groups)]
    found, ties = split_groups(matches, max(sizes))
    groups = {name: clubs_in(listed) for name, listed in found.items()}
    named = all(
        re.search(rf"\b(group|pool|grp) {name.lower()}\b", plain_words(listed[0].round))
        for name, listed in found.items()
    )
    if not found and _is_first_group_round(game, cup, matches):
        groups = {group_name(index): list(match.clubs) for index, match in enumerate(matches)}
        named, ties = False, []
    if groups and not ties:
        groups = groups if named else _joined(groups, sizes)
        if max(turns(match for match in matches if match.result), default=0) <= 1:
            _add_absent_clubs(groups, seeded, len(sizes))
    cup.groups = groups
    knockout = set(map(id, ties))
    return [match for match in matches if id(match) not in knockout], ties


def _is_first_group_round(
    game: Game, cup: ScheduledCompetition, matches: Sequence[KnownMatch]
) -> bool:
    """One round looks the same in groups and in a knockout. The rulebook's cups have groups."""
    results = [match.result for match in matches if match.result]
    drawn = any(match.result and Tie([match]).winner is None for match in matches)
    return (
        len(clubs_in(matches)) == 2 * len(matches)
        and game.session.number <= group_sessions(game, cup)[-1]
        and all(result.home_shootout is None for result in results)
        and (drawn or not any(match.round for match in matches))
    )


def _joined(parts: dict[str, list[int]], sizes: list[int]) -> dict[str, list[int]]:
    """Join clubs that have met into groups of the rulebook's sizes, if they fit them."""
    if len(parts) <= len(sizes):
        return parts
    groups: list[list[int]] = [[] for _ in sizes]
    for part in sorted(parts.values(), key=len, reverse=True):
        room = [size - len(group) for size, group in zip(sizes, groups, strict=True)]
        if max(room) < len(part):
            return parts
        groups[room.index(len(part) if len(part) in room else max(room))] += part
    return {group_name(index): group for index, group in enumerate(groups)}


def _add_absent_clubs(groups: dict[str, list[int]], seeded: list[int], usual_count: int) -> None:
    """So early in a cup, a club that is in no row has rested, or its group is not listed yet."""
    present = {club for group in groups.values() for club in group}
    absent = [club for club in seeded if club not in present]
    spare_names = (name for name in map(group_name, count()) if name not in groups)
    while len(groups) < usual_count and len(absent) >= 3:
        size = min(len(absent), len(seeded) // usual_count)
        groups[next(spare_names)], absent = absent[:size], absent[size:]
    for club in absent:
        min(groups.values(), key=len).append(club)


def carry_on_groups(
    game: Game, cup: ScheduledCompetition, matches: list[KnownMatch], seed: str, *, over: bool
) -> int:
    """Enter the group matches, and return how many unlisted ones were scheduled.

    None is scheduled if the groups are `over`, or if the knockout would then end after the season.
    """
    now, added = game.session.number, 0
    shape = CupFormat(
        sum(map(len, cup.groups.values())), len(cup.groups), game.settings.season.group_qualifiers
    )
    for name, group in cup.groups.items():
        listed = [match for match in matches if match.home in group]
        placed = [match for match in listed if match.session is not None]
        for match, turn in zip(placed, turns(placed), strict=True):
            own = match.round.startswith(f"Group {name}, ")
            enter(game, match, match.round if own else f"Group {name}, match {turn}", neutral=True)
        met = {match.pair for match in listed}
        pairs = [match.clubs for match in listed if match.session is None]
        missing = [p for each in round_robin(group) for p in each if frozenset(p) not in met]
        fixed = [(match.clubs, match.session or 0) for match in placed if not match.result]
        coming = [*pairs, *(pair for pair, _ in fixed)]
        start = max(now, group_sessions(game, cup)[0])
        last = game.plan.final - shape.knockout_rounds
        if not over and start + _rounds(coming + missing, len(group)) - 1 <= last:
            pairs, coming, added = pairs + missing, coming + missing, added + len(missing)
        if not pairs:
            continue
        sessions = range(start, start + _rounds(coming, len(group)))
        rounds = spread_over_rounds(pairs, fixed, sessions, Dice(seed, "carry on", cup.key, name))
        so_far = max(turns(match for match in placed if match.result), default=0)
        for index, pair in sorted(zip(rounds, pairs, strict=True)):
            round = f"Group {name}, match {so_far + index + 1}"
            game.schedule(cup.key, round, sessions[index], *pair, neutral=True)
    return added


def _rounds(pairs: Sequence[tuple[int, int]], clubs: int) -> int:
    """The fewest rounds in which a group of this many clubs could play these matches."""
    busiest = max(Counter(club for pair in pairs for club in pair).values(), default=0)
    return max(busiest, ceil(len(pairs) / (clubs // 2)))
