"""Carries on the group round of the Alan Parr Cup."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import count

from engine.mid_season.cups import clubs_in
from engine.mid_season.matches import KnownMatch, enter, turns
from engine.mswl.season.calendar import PARR_CUP, PARR_GROUP_SESSIONS
from engine.mswl.season.parr_groups import GROUP_SIZE, groups_of
from engine.mswl.state import Game
from engine.season.fixtures import round_robin

_MAX_IN_SESSION = max(Counter(PARR_GROUP_SESSIONS).values())


def enter_groups(game: Game, groups: Mapping[str, Sequence[KnownMatch]], *, finish: bool) -> None:
    """Add the listed group matches. With `finish`, also schedule the meetings not listed."""
    group_of: dict[int, str] = {}
    for name, listed in groups.items():
        clubs = game.competition(PARR_CUP).groups[name] = clubs_in(listed)
        waiting = []
        for match, turn in zip(listed, turns(listed), strict=True):
            for club in match.clubs:
                if (other := group_of.setdefault(club, name)) != name:
                    match.fault(f"{game.clubs[club].name} is already in Group {other}.")
            if match.session is None:
                waiting.append(match.clubs)
            else:
                enter(game, match, match.round or f"Group {name}, match {turn}", neutral=True)
        met = {match.pair for match in listed}
        if finish:
            pairs = (pair for pairs in round_robin(clubs) for pair in pairs)
            waiting += [pair for pair in pairs if frozenset(pair) not in met]
        for pair in waiting:
            _schedule(game, name, *pair)


def _schedule(game: Game, group: str, home: int, away: int) -> None:
    fixtures = game.fixtures_of(PARR_CUP)
    own = [Counter(f.session for f in fixtures if club in f.clubs) for club in (home, away)]
    session = next(
        number
        for number in count(game.session.number)
        if all(each[number] < _MAX_IN_SESSION for each in own)
    )
    name = f"Group {group}, match {max(each.total() for each in own) + 1}"
    game.schedule(PARR_CUP, name, session, home, away, neutral=True)


def groups_fit_the_book(game: Game) -> bool:
    sizes = [len(clubs) for clubs in groups_of(game).values()]
    return sum(sizes) == len(game.clubs) and set(sizes) <= {GROUP_SIZE - 1, GROUP_SIZE}
