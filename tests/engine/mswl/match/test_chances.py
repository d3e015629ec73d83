import pytest
from pytest import approx

from engine.mswl.match import chances
from engine.mswl.match.lineup import Lineup
from tests.engine.mswl.match.sheets import RULES, side


@pytest.mark.parametrize(("total", "chance"), [(10, 0.5), (12, 0.54), (0, 0.3), (None, 0)])
def test_sweeper_stops_30_percent_and_2_more_a_level(total, chance):
    assert chances.sweeper_chance(total, RULES) == approx(chance)


@pytest.mark.parametrize(("total", "chance"), [(13, 0.6925), (3, 0.4675), (4, 0.49)])
def test_keeper_saves_40_percent_and_2_and_a_quarter_more_a_level(total, chance):
    assert chances.save_chance(total, RULES) == approx(chance)


def test_off_target_chance_rises_from_the_second_goal_to_75_percent():
    percents = [chances.off_target_chance(goals, RULES) * 100 for goals in range(11)]
    assert percents == approx([35, 35, 40, 45, 50, 55, 60, 65, 70, 75, 75])


def test_card_chances_at_hardness_7_spare_a_keeper_who_has_none_of_it():
    lineup = Lineup(side(hardness={"Df": 4, "Fw": 3}), side(), RULES, extra_time=False)
    assert lineup.card_chances[0] == approx((0, 0.045, 0.0075))
    assert lineup.card_chances[5] == approx((5, 0.2025, 0.03375))


def test_injury_chance_at_hardness_8_against_4_is_halved_for_the_keeper():
    lineup = Lineup(side(hardness={"Df": 8}), side(hardness={"Mf": 4}), RULES, extra_time=False)
    assert [chance for _, chance in lineup.injury_chances] == approx([0.0375] + [0.075] * 10)


def test_extra_time_has_a_third_of_each_chance_and_as_many_rolls():
    lineup = Lineup(side(hardness={"Df": 8}), side(hardness={"Mf": 4}), RULES, extra_time=True)
    assert lineup.card_chances[1] == approx((1, 0.075, 0.0125))
    assert lineup.injury_chances[1] == approx((1, 0.025))
    assert lineup.penalty_chances == approx([0.1 / 3] * 4)


@pytest.mark.parametrize(
    ("low", "high", "loss", "with_physio"),
    [
        (1, 30, 0, None),
        (31, 45, 1, 0),
        (46, 60, 2, 1),
        (61, 70, 3, 2),
        (71, 80, 4, 3),
        (81, 90, 5, 4),
        (91, 100, 6, 5),
    ],
)
def test_injury_table(low, high, loss, with_physio):
    for roll in (low, high):
        assert chances.fitness_loss(roll, RULES, physio=False) == loss
        assert chances.fitness_loss(roll, RULES, physio=True) == with_physio


def test_each_level_of_hardness_risks_a_penalty_and_none_still_risks_one():
    assert chances.penalty_conceding_chances(3, RULES) == approx([0.1, 0.1, 0.1])
    assert chances.penalty_conceding_chances(0, RULES) == approx([0.05])


@pytest.mark.parametrize(("taker", "keeper", "chance"), [(10, 12, 0.66), (17, 2, 0.95)])
def test_penalty_scoring_chance_stops_at_95_percent(taker, keeper, chance):
    assert chances.penalty_scoring_chance(taker, keeper, RULES) == approx(chance)
