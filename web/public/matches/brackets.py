"""A cup's knockout rounds, laid out so that each tie sits beside the ties that fed it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from clubs.models import Club
from matches.models import Fixture


class Entry(NamedTuple):
    club: Club
    goals: list[int]  # In each match of the tie that has been played.
    shootout: int | None
    through: bool


@dataclass
class Tie:
    """A match and any replay or second leg, or one club with a bye."""

    clubs: list[Club]
    matches: list[Fixture] = field(default_factory=list)

    @property
    def winner(self) -> Club | None:
        return self.matches[-1].through if self.matches else self.clubs[0]

    @property
    def entries(self) -> list[Entry]:
        return [self._entry(club) for club in self.clubs]

    def _entry(self, club: Club) -> Entry:
        goals, shootout = [], None
        for match in self.matches:
            end = "home" if match.home_id == club.pk else "away"
            if match.played:
                goals.append(getattr(match, f"{end}_goals"))
                shootout = getattr(match, f"{end}_shootout")
        return Entry(club, goals, shootout, through=club == self.winner)


class Round(NamedTuple):
    name: str
    session: int
    ties: list[Tie]

    @property
    def contested(self) -> list[Tie]:
        return [tie for tie in self.ties if tie.matches]

    @property
    def byes(self) -> list[Club]:
        clubs = (tie.clubs[0] for tie in self.ties if not tie.matches)
        return sorted(clubs, key=lambda club: club.name)


def bracket(
    fixtures: Iterable[Fixture], byes: Sequence[Club], seeded_line: Sequence[int] = ()
) -> list[Round]:
    """The rounds drawn so far. `fixtures` are one cup's, in the order of play.

    A tie that is moved, or is changed by an undo, keeps its place in the `seeded_line`.
    """
    stages: dict[int, dict[frozenset[int], Tie]] = {}
    for fixture in fixtures:
        if fixture.stage:
            pair = frozenset((fixture.home_id, fixture.away_id))
            ties = stages.setdefault(fixture.stage, {})
            ties.setdefault(pair, Tie([fixture.home, fixture.away])).matches.append(fixture)
    drawn = (list(ties.values()) for _, ties in sorted(stages.items()))
    rounds = [Round(ties[0].matches[0].round, ties[0].matches[0].session, ties) for ties in drawn]
    if rounds:
        places = {club: place for place, club in enumerate(seeded_line)}
        rounds[-1].ties.sort(
            key=lambda tie: min(places.get(club.number, len(places)) for club in tie.clubs)
        )
        rounds[0].ties.extend(Tie([club]) for club in byes)
    for earlier, later in reversed(list(pairwise(rounds))):
        line: list[Club | None] = [club for tie in later.ties for club in tie.clubs]
        # A cup that moved in may lack some ties, so a winner need not be in the next round.
        line += [tie.winner for tie in earlier.ties]
        earlier.ties.sort(key=lambda tie: line.index(tie.winner))
    return rounds


def cup_winner(rounds: Sequence[Round]) -> Club | None:
    return rounds[-1].ties[0].winner if rounds and rounds[-1].name == "Final" else None
