"""Reads a cup's listed matches: its groups, its knockout rounds, and who is still in it."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from engine.mid_season.matches import KnownMatch, plain_words
from engine.season.calendar import knockout_rounds
from engine.season.fixtures import group_name

# How many clubs a round of each name has. The first name that fits is taken.
_LATE_ROUNDS = ((r"\b(quarter|qf)", 8), (r"\b(semi|sf)", 4), (r"^(cup |grand )?(final|f)$", 2))
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")
_SAME_ROUND = re.compile(r"\b(replay(ed)?|(1st|2nd|first|second) leg|leg [12])\b")
_GROUP = re.compile(r"\b(?:group|pool|grp)s?\b(?: (\w{1,2})\b)?")


@dataclass
class Tie:
    """Two clubs' matches in one round: one match, a match and its replay, or two legs."""

    matches: list[KnownMatch]

    @property
    def clubs(self) -> tuple[int, int]:
        return self.matches[0].clubs

    @property
    def played(self) -> bool:
        return all(match.result for match in self.matches)

    @property
    def winner(self) -> int | None:
        """The club ahead on all goals, and then in a shootout. None if level or unfinished."""
        goals, kicks = Counter[int](), Counter[int]()
        for match in self.matches:
            if (result := match.result) is None:
                return None
            goals.update({match.home: result.home_goals, match.away: result.away_goals})
            kicks = Counter(
                {match.home: result.home_shootout or 0, match.away: result.away_shootout or 0}
            )
        one, other = ((goals[club], kicks[club]) for club in self.clubs)
        return None if one == other else self.clubs[one < other]

    def first_leg(self, match: KnownMatch) -> tuple[int, int] | None:
        """If this match is the second leg, its home and away club's goals in the first."""
        first = self.matches[0]
        if self.matches[1:] != [match] or first.result is None or (self.played and not self.winner):
            return None
        goals = {first.home: first.result.home_goals, first.away: first.result.away_goals}
        # After a draw, a second leg is the same as a replay.
        return None if len(set(goals.values())) == 1 else (goals[match.home], goals[match.away])

    @property
    def loser(self) -> int | None:
        return None if (winner := self.winner) is None else sum(self.clubs) - winner


@dataclass(frozen=True)
class Knockout:
    rounds: list[list[Tie]]  # The first round first.
    left: list[int]  # The clubs still in the cup, including those in `open_ties`.
    # Ties between clubs in `left`. One that is `played` was drawn, and needs a replay.
    open_ties: list[Tie]


def split_groups(
    matches: Sequence[KnownMatch], group_size: int
) -> tuple[dict[str, list[KnownMatch]], list[KnownMatch]]:
    """Each group's matches by the group's name, and the knockout matches.

    A group match says so in its round. Where no round does, a cup whose rules have groups of
    `group_size` is taken to have them if a club plays on without winning. Give 0 for other cups.
    """
    labelled = [match for match in matches if _GROUP.search(plain_words(match.round))]
    guessing = not labelled and group_size > 0 and _plays_on_without_winning(matches)
    groups: list[list[KnownMatch]] = []
    ties: list[KnownMatch] = []
    for match in matches:
        touched = [each for each in groups if any(match.pair & other.pair for other in each)]
        joined = [*(other for each in touched for other in each), match]
        fits = (
            guessing
            and not _round_size(match)
            and len(clubs_in(joined)) <= group_size
            and len({other.pair for other in joined}) == len(joined)
            and not match.pair & set(clubs_in(ties))
        )
        if fits or _GROUP.search(plain_words(match.round)):
            groups = [*(each for each in groups if each not in touched), joined]
        else:
            ties.append(match)
    named: dict[str, list[KnownMatch]] = {}
    for group in groups:
        found = _GROUP.search(plain_words(group[0].round))
        named.setdefault(found[1].upper() if found and found[1] else "", []).extend(group)
    if "" in named:
        named = {group_name(index): group for index, group in enumerate(groups)}
    return dict(sorted(named.items())), ties


def clubs_in(matches: Sequence[KnownMatch]) -> list[int]:
    return list(dict.fromkeys(club for match in matches for club in match.clubs))


def _plays_on_without_winning(matches: Sequence[KnownMatch]) -> bool:
    last: dict[int, KnownMatch] = {}
    for match in matches:
        for club in match.clubs:
            before, last[club] = last.get(club, match), match
            if before.pair != match.pair and Tie([before]).winner != club:
                return True
    return False


def read_knockout(
    matches: Sequence[KnownMatch], entrants: Collection[int], *, after_groups: bool = False
) -> Knockout:
    """Work out a cup's rounds and who is still in it, from at least one knockout match.

    `entrants` are the clubs that the rules would enter. One that is in no row is taken to have had
    a bye, until the rows show a whole round without it. A row that can't be right gets a fault.
    With `after_groups`, the first knockout round may be called round 2.
    """
    by_pair: dict[frozenset[int], Tie] = {}
    for match in matches:
        by_pair.setdefault(match.pair, Tie([])).matches.append(match)
    rounds = _rounds(list(by_pair.values()), len(entrants))
    last_tie: dict[int, Tie] = {}
    for tie in (tie for ties in rounds for tie in ties):
        for club in tie.clubs:
            if (before := last_tie.get(club)) and (club == before.loser or not before.played):
                how = "lost" if before.played else "has still to play"
                where, match = before.matches[-1].listed.row.where, tie.matches[0]
                name = match.listed.home if club == match.home else match.listed.away
                match.fault(f"{name} can't be in this tie, as it {how} the one in {where}.")
            last_tie[club] = tie
    alive = [
        club
        for club, tie in last_tie.items()
        if tie.winner == club or (tie.winner is None and all(last_tie[c] is tie for c in tie.clubs))
    ]
    latest = {club for tie in rounds[-1] for club in tie.clubs}
    first = rounds[-1][0].matches[0]
    earlier = _round_number(rounds[-2][0].matches[0]) if len(rounds) > 1 else int(after_groups)
    number, size = _round_number(first), _round_size(first)
    follows_gap = number is not None and earlier is not None and number > earlier + 1
    byes = [club for club in entrants if club not in last_tie]
    if follows_gap or 0 < size <= len(latest):
        alive = [club for club in alive if club in latest]
    elif size:
        alive += byes if len(latest.union(alive, byes)) <= size else []
    elif len(rounds) == 1 or (
        len(rounds) == 2
        and (len(rounds[0]) == ties_due(len(entrants)) or not latest.issuperset(alive))
    ):
        alive += byes
    open_ties = [
        tie for tie in by_pair.values() if tie.winner is None and set(tie.clubs) <= set(alive)
    ]
    return Knockout(rounds, sorted(alive), open_ties)


def _round_words(match: KnownMatch) -> str:
    return " ".join(_SAME_ROUND.sub("", plain_words(match.round)).split())


def _round_size(match: KnownMatch) -> int:
    """How many clubs the round has, if its name says so. Otherwise 0."""
    words = _round_words(match)
    if found := re.search(r"(?:last|round of) (\d{1,3})\b", words):
        return int(found[1])
    return next((size for pattern, size in _LATE_ROUNDS if re.search(pattern, words)), 0)


def _round_number(match: KnownMatch) -> int | None:
    words = _round_words(match)
    if _round_size(match):
        return None
    if found := re.search(r"\d{1,3}", words):
        return int(found[0])
    return next((n for n, word in enumerate(_ORDINALS, 1) if word in words), None)


def _rounds(ties: list[Tie], entrants: int) -> list[list[Tie]]:
    """Rounds are told apart by their names, or else by sessions, or else by a club's next tie."""
    firsts = [tie.matches[0] for tie in ties]
    if all(map(_round_words, firsts)):
        keys = [(-_round_size(m) or -1000, _round_number(m) or 0) for m in firsts]
    elif all(match.listed.session is not None for match in firsts):
        keys = [(0, match.listed.session or 0) for match in firsts]
    else:
        keys = [(0, 0)] * len(ties)
    rounds: list[list[Tie]] = []
    # With nothing else to go by, two clubs that had byes would seem to meet in the first round.
    first_round = ties_due(entrants) if set(keys) == {(0, 0)} else 0
    for key in sorted(set(keys)):
        seen: set[int] = set()
        for tie in (tie for tie, own in zip(ties, keys, strict=True) if own == key):
            if not seen or seen.intersection(tie.clubs) or list(map(len, rounds)) == [first_round]:
                rounds.append([])
                seen = set()
            rounds[-1].append(tie)
            seen.update(tie.clubs)
    return rounds


def ties_due(clubs: int) -> int:
    """How many ties bring a knockout down to a power of two."""
    return clubs - (1 << knockout_rounds(clubs)) // 2


def plain_sessions(clubs: int, sessions: Sequence[int]) -> list[int] | None:
    """A session for each round of a knockout, ending with the last. None if there are too few."""
    rounds = knockout_rounds(clubs)
    if rounds > len(sessions):
        return None
    return [sessions[((index + 1) * len(sessions) - 1) // rounds] for index in range(rounds)]
