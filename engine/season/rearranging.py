"""The GM's changes to a match that is still to be played: its venue, and its session."""

from collections.abc import Sequence

from engine.game import AnyGame
from engine.problems import Problem, Refused, refuse_errors
from engine.rulebook import AnyRulebook
from engine.season.calendar import Fixture
from engine.season.fixtures import describe_match
from engine.season.match_load import overloads
from engine.words import session_name


def unplayed_match(game: AnyGame, number: int) -> Fixture:
    fixture = next((each for each in game.fixtures if each.number == number), None)
    if fixture is None:
        raise Refused("That match is no longer among this season's fixtures.")
    if fixture.result:
        raise Refused(f"{describe_match(game, fixture)} has been played.")
    return fixture


def is_league_match(game: AnyGame, fixture: Fixture) -> bool:
    return game.competition(fixture.competition).kind == "division"


def return_matches(game: AnyGame, fixture: Fixture) -> list[Fixture]:
    """The two clubs' unplayed league match at the other ground, if there is one."""
    same = game.fixtures_of(fixture.competition) if is_league_match(game, fixture) else []
    return [each for each in same if each.clubs == fixture.clubs[::-1] and not each.result]


def swap_venues(game: AnyGame, fixtures: Sequence[Fixture]) -> None:
    for fixture in fixtures:
        if fixture.neutral:
            raise Refused(
                f"{describe_match(game, fixture)} is on neutral ground, so it has no host."
            )
        fixture.home, fixture.away = fixture.away, fixture.home
        fixture.first_leg = fixture.first_leg and fixture.first_leg[::-1]


def league_end(game: AnyGame) -> int:
    """The session of the last league matches. Titles and play-offs are settled after it."""
    return max(f.session for each in game.divisions for f in game.fixtures_of(each.key))


def postpone_match(game: AnyGame, rules: AnyRulebook, fixture: Fixture, session: int) -> None:
    if not is_league_match(game, fixture):
        raise Refused("Only a league match can be moved, because a cup's next round waits for it.")
    if session <= fixture.session:
        text = f"That match is in {session_name(fixture.session)}. Choose a later session."
        raise Refused(Problem("to", text))
    if session > (end := league_end(game)):
        raise Refused(Problem("to", f"The league ends in {session_name(end)}."))
    move_match(game, rules, fixture, session)


def move_match(game: AnyGame, rules: AnyRulebook, fixture: Fixture, session: int) -> None:
    """The match keeps its number, its round and its referee."""
    if session < game.session.number:
        raise Refused(f"The match can't go back to {session_name(session)}, which has been played.")
    fixture.session = session
    refuse_errors(overloads(game, rules, fixture.clubs, session, "to"))
