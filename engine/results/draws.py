"""Changing the clubs in a draw that has been made. No ruling draws lots again."""

from collections.abc import Collection, Mapping

from engine.game import AnyGame
from engine.problems import Refused
from engine.season.calendar import Fixture
from engine.season.fixtures import describe_match


def later_matches(game: AnyGame, tie: Fixture) -> list[Fixture]:
    """The tie's replay or second leg, if this is its first match."""
    return [
        each
        for each in game.fixtures_of(tie.competition)
        if 0 < tie.stage == each.stage
        and set(each.clubs) == set(tie.clubs)
        and (each.session, each.number) > (tie.session, tie.number)
    ]


def went_through(game: AnyGame, tie: Fixture, left: Collection[int]) -> int | None:
    """The winner of a tie whose last match this is. `left` is what `Consequences.left_in` gives.

    A tie that moved in may have had two legs, so what happened next counts before the score.
    """
    if not tie.stage:
        return None
    later = (each for each in game.fixtures_of(tie.competition) if each.stage > tie.stage)
    went_on = set(tie.clubs) & {*left, *(club for each in later for club in each.clubs)}
    return went_on.pop() if len(went_on) == 1 else tie.winner


def replace_clubs(
    game: AnyGame, cup: str, changes: Mapping[int, int], left: list[int], *, after: int = 0
) -> None:
    """Give each club's place to another, in the rounds after the stage `after` and in `left`.

    A match keeps its number, so the line-up that the other side has sent for it still stands.
    """
    competition = game.competition(cup)
    changes = {old: new for old, new in changes.items() if old != new}
    ties = [each for each in game.fixtures_of(cup) if each.stage > after]
    changed = [tie for tie in ties if changes.keys() & set(tie.clubs)]
    if played := next((tie for tie in changed if tie.result), None):
        raise too_late(game, played)
    drawn = {club for tie in ties for club in tie.clubs}
    if twice := {changes[club] for club in drawn & changes.keys()} & drawn - changes.keys():
        name = game.clubs[min(twice)].name
        raise Refused(f"That would give {name} a second place in the draw of {competition.name}.")
    for tie in changed:
        tie.home, tie.away = (changes.get(club, club) for club in tie.clubs)
    for clubs in (left,) if after else (left, competition.byes):
        renewed = [changes.get(club, club) for club in clubs]
        if len(set(renewed)) == len(clubs):  # A list from before the tie has both of its clubs.
            clubs[:] = renewed


def too_late(game: AnyGame, played: Fixture) -> Refused:
    match = describe_match(game, played, with_round=True)
    return Refused(
        f"It is too late, because that would change who played in {match}. "
        f"Only undoing session {played.session} can change that now."
    )
