import pytest

from engine.mswl.season.non_league import Recruit, prepare_non_league
from engine.problems import Refused
from tests.engine.mswl.games import at


def as_it_is(club):
    return [Recruit(number=p.number, position=p.position, age=p.age, skill=5) for p in club.players]


def test_the_gm_can_edit_drop_and_add_players_before_a_season():
    game, _ = at(12)
    club = game.clubs[5]
    dropped = club.players[0]
    prepare_non_league(game, club, [*as_it_is(club)[1:], Recruit(position="Gk", age=2, skill=12)])
    assert [player.skill for player in club.players] == [5] * 21 + [12]
    assert game.journal.departed == [dropped]


@pytest.mark.parametrize(("session", "keep", "why"), [(2, 22, "only between"), (1, 21, "8 youths")])
def test_preparing_is_refused_in_the_season_or_without_eight_youths(session, keep, why):
    game, _ = at(session)
    with pytest.raises(Refused, match=why):
        prepare_non_league(game, game.clubs[5], as_it_is(game.clubs[5])[:keep])
