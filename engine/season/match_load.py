"""How many matches a club has in a session, how many it might have, and how many it can play."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol, TypeVar

from engine.competitions.knockout import undrawn_own_cups
from engine.game import AnyGame
from engine.problems import Problem
from engine.season.calendar import ScheduledCompetition
from engine.words import in_matches, session_name

GameT = TypeVar("GameT", bound=AnyGame, contravariant=True)


class MatchLimits(Protocol[GameT]):
    """The part of `Rulebook` that is needed here. A run can't import its own rulebook."""

    @property
    def MAX_MATCHES(self) -> int: ...

    def undrawn_competitions(
        self, game: GameT, club: int, session: int, /
    ) -> list[ScheduledCompetition]: ...


@dataclass(frozen=True, kw_only=True)
class MatchLoad:
    """Friendlies are left out, because they have a limit of their own."""

    drawn: int
    undrawn: int  # Matches in cup rounds, replays and play-offs that the club may yet reach.
    limit: int

    @property
    def most(self) -> int:
        return self.drawn + self.undrawn


def match_load(game: GameT, rules: MatchLimits[GameT], club: int, session: int) -> MatchLoad:
    fixtures = game.fixtures_in(session, club)
    return MatchLoad(
        drawn=sum(game.competition(each.competition).kind != "friendly" for each in fixtures),
        undrawn=len(rules.undrawn_competitions(game, club, session))
        + len(undrawn_own_cups(game, club, session)),
        limit=rules.MAX_MATCHES,
    )


def overloads(
    game: GameT, rules: MatchLimits[GameT], clubs: Iterable[int], session: int, field: str = ""
) -> list[Problem]:
    """A problem for each club that might have too many matches. Call this after making a change."""
    problems = []
    for club in clubs:
        load = match_load(game, rules, club, session)
        if load.most > load.limit:
            counting = f", counting {load.undrawn} not drawn yet" if load.undrawn else ""
            text = (
                f"{game.clubs[club].name} {'could' if load.undrawn else 'would'} have "
                f"{in_matches(load.most)} in {session_name(session)}{counting}. "
                f"A club can play {load.limit}."
            )
            problems.append(Problem(field, text))
    return problems


def new_overloads(before: GameT, game: GameT, rules: MatchLimits[GameT]) -> list[Problem]:
    """The overloads that come of changing a result or a draw, as when a club is back in a cup."""
    old = {fixture.number: fixture for fixture in before.fixtures}
    clubs = {club for each in game.fixtures if each != old.get(each.number) for club in each.clubs}
    for cup in game.competitions:
        clubs.update(cup.byes)
    return [
        problem
        for session in (each.number for each in game.calendar)
        if session >= game.session.number
        for club in sorted(clubs)
        for problem in overloads(game, rules, [club], session)
        if match_load(game, rules, club, session).most
        > match_load(before, rules, club, session).most
    ]
