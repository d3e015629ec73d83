import pytest

from engine.mswl.state import APP, SBY
from tests.engine.mswl.games import at, hire, paid, run, sign


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((1, 9, 0), (2, 7, 0, 0)),
        ((4, 7, 0), (5, 2, 0, 0)),
        ((4, 6, 0), None),
        ((SBY, 5, 1), (APP, 5, 1, 2)),
        ((APP, 5, 3), (1, 5, 0, 0)),
        ((APP, 4, 3), None),
        ((SBY, 0, 0), None),
    ],
)
def test_aging_the_grade_retirement_and_the_fitness_reset(before, after):
    game, club = at(11)
    age, skill, progress = before
    number = sign(game, club, age=age, skill=skill, progress=progress, fitness=-4).number
    p = run(game).clubs[1].player(number)
    assert (p and (p.age, p.skill, p.progress, p.fitness)) == after


def test_a_backroom_boy_retires_after_his_age_two_season():
    game, club = at(11)
    hire(game, club, "Coach", age=1)
    hire(game, club, "Physio", age=2)
    assert [(m.position, m.age) for m in run(game).clubs[1].staff] == [("Coach", 2)]


def test_unused_gpps_are_lost_and_each_nmr_costs_one_of_the_thirty():
    game, club = at(11)
    club.nmrs = 2
    game = run(game)
    assert [amount for _, amount in paid(game, currency="GPP")] == [-30, 28]
    assert game.clubs[1].nmrs == 0
