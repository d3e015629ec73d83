import pytest

from engine.mswl.clubs import APP, SBY
from engine.mswl.team.youth import credit_matches, discover, quota_left
from engine.problems import Refused
from tests.engine.mswl.games import at, hire, problems, run, sign, suggested


def test_five_schoolboys_last_season_leave_one_apprentice_and_six_schoolboys():
    game, club = at(10)
    found = [discover(game, club, SBY, "Fw") for _ in range(5)]
    assert {(p.skill, p.fitness, p.position) for p in found} == {(2, 2, "Fw")}
    game = run(run(game))
    club = game.clubs[1]
    assert (quota_left(game, club, SBY), quota_left(game, club, APP)) == (6, 1)
    club.players.remove(discover(game, club, APP, "Gk"))
    with pytest.raises(Refused, match="quota"):
        discover(game, club, APP, "Gk")


def test_discovery_needs_room_and_is_closed_from_session_10s_deadline_until_aging():
    game, club = at(11)
    with pytest.raises(Refused, match="until aging"):
        discover(game, club, SBY, "Df")
    game, club = at(3)
    for _ in range(10):
        sign(game, club)
    with pytest.raises(Refused, match="at most 30"):
        discover(game, club, SBY, "Df")


@pytest.mark.parametrize(("age", "skill", "carried"), [(SBY, 5, 1), (APP, 4, 2)])
def test_ten_matches_raise_a_schoolboy_three_levels_and_an_apprentice_two(age, skill, carried):
    game, club = at(2)
    player = sign(game, club, age=age, skill=2)
    for _ in range(10):
        credit_matches(game, club, player, 1)
    assert (player.skill, player.progress) == (skill, carried)


def test_training_counts_as_a_match_and_only_two_youth_coaches_are_effective():
    game, club = at(2)
    youths = [sign(game, club, age=SBY, skill=2, progress=2).number for _ in range(3)]
    for _ in youths:
        hire(game, club, "Youth Coach")
    orders = suggested(game, training=youths)
    assert list(problems(game, orders)) == ["training.2"]
    club = run(game, orders).clubs[1]
    assert [club.player(number).skill for number in youths] == [3, 3, 2]


def test_a_trained_apprentice_may_play_only_one_match():
    game, club = at(2, "division-1", "division-1")
    hire(game, club, "Youth Coach")
    star = sign(game, club, age=APP, skill=15)
    assert problems(game, suggested(game)) == {}
    assert "2 matches" in problems(game, suggested(game, training=[star.number]))["training.0"]


def test_a_squad_still_short_after_the_auctions_gets_youths_past_its_quota():
    game, club = at(13)
    club.players, club.schoolboys_found, club.apprentices_found = club.players[:15], 6, 6
    assert len(run(game).clubs[1].players) == 18
