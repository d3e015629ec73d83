"""Enters the points that a league's GM had given or taken before the move."""

from collections.abc import Callable, Iterable

from engine.game import AnyGame
from engine.league_records import ListedAdjustment
from engine.mid_season.matches import could_be_league, plain_words
from engine.names.spelling import name_key
from engine.season.calendar import Adjustment
from engine.spreadsheets import quoted


def carry_on_adjustments(
    game: AnyGame,
    listed: Iterable[ListedAdjustment],
    key_of: Callable[[str, int, int], str | None],
) -> None:
    """Call this before anything is worked out from a table. `key_of` is as for `identify`."""
    numbers = {name_key(club.name): club.number for club in game.clubs.values()}
    divisions = {club: each.key for each in game.divisions for club in each.groups[""]}
    tables = {each.key: each for each in game.competitions if each.kind in ("division", "cup")}
    for each in listed:
        club, words = numbers.get(name_key(each.club), 0), plain_words(each.competition)
        key = key_of(words, club, club) if club else None
        if key is None and could_be_league(words):
            key = divisions.get(club)
        if key in tables:
            adjustment = Adjustment(club=club, points=each.points, reason=each.reason)
            tables[key].adjustments.append(adjustment)
        else:
            each.row.fault(
                f"{quoted(each.club)} has no place in a table called {quoted(each.competition)} "
                "this season. Correct the names, or take out the adjustment and the note."
            )
