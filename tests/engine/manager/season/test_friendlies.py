import pytest

from engine.manager.season.friendlies import arrange_friendly, cancel_friendly, friendly_sessions
from engine.problems import Refused
from tests.engine.manager.season.games import make, run


def test_friendlies_are_for_preseason_and_the_cups_knockout_phases():
    assert friendly_sessions(make()) == [0, 6, 7, 8, 9, 17, 18, 19, 20, 21, 22]
    assert friendly_sessions(run(make(divisions=1), 8)) == [9, 17, 18, 19, 20, 21]


def test_an_arranged_friendly_is_a_fixture_with_a_referee_and_both_clubs_are_told():
    game = make()
    fixture = arrange_friendly(game, 1, 30, 6)
    assert game.fixtures_in(6, 30)[-1] is fixture
    assert (fixture.clubs, fixture.neutral, fixture.decider) == ((1, 30), False, "none")
    assert fixture.referee is not None
    assert [notice.club for notice in game.journal.notices[-2:]] == [1, 30]


@pytest.mark.parametrize(
    ("home", "away", "session", "words"),
    [
        (5, 5, 0, "against itself"),
        (5, 99, 0, "must belong to this game"),
        (5, 6, 3, "preseason or a cup's knockout phase"),
        (5, 6, 99, "preseason or a cup's knockout phase"),
        (2, 1, 0, "already have a friendly in preseason"),
        (5, 1, 0, "in preseason: the limit is 3"),
        (2, 5, 6, "in session 6: the limit is 1"),
    ],
)
def test_a_friendly_that_breaks_a_rule_is_refused_and_changes_nothing(home, away, session, words):
    game = make()
    for opponent, when in ((2, 0), (3, 0), (4, 0), (2, 6)):
        arrange_friendly(game, 1, opponent, when)
    before = game.copy()
    with pytest.raises(Refused, match=words):
        arrange_friendly(game, home, away, session)
    assert game == before


def test_either_club_but_no_other_can_call_off_a_friendly_until_it_is_played():
    game = make(divisions=1)
    first, second = arrange_friendly(game, 1, 2, 0), arrange_friendly(game, 1, 3, 0)
    for club, fixture in ((3, first), (game.fixtures[0].home, game.fixtures[0])):
        with pytest.raises(Refused, match="only its own friendlies"):
            cancel_friendly(game, club, fixture.number)
    cancel_friendly(game, 2, first.number)
    assert game.fixtures_of("friendlies") == [second]
    with pytest.raises(Refused, match="already been played"):
        cancel_friendly(run(game, 0), 1, second.number)
