import pytest

from engine.mswl.match import Attacks, Totals, attacks
from tests.engine.mswl.match.sheets import RULES


def totals(df=30, mf=30, fw=30, sw=None):
    return Totals(10, sw, df, mf, fw)


def test_forwards_earn_an_attack_for_each_level_over_the_defence():
    assert attacks(totals(fw=40), totals(df=33), RULES) == Attacks(Df=0, Mf=0, Fw=7)


def test_midfield_earns_half_the_difference_rounded_up():
    assert attacks(totals(mf=35), totals(mf=30), RULES).Mf == 3
    assert attacks(totals(mf=30), totals(mf=35), RULES).Mf == 0


@pytest.mark.parametrize(("sweeper", "expected"), [(10, 6), (0, 6), (None, 4)])
def test_defence_earns_a_third_with_a_sweeper_and_a_fifth_without(sweeper, expected):
    assert attacks(totals(df=48, sw=sweeper), totals(fw=32), RULES).Df == expected


def test_playing_for_a_draw_halves_each_area_rounding_up():
    assert attacks(totals(mf=36, fw=32), totals(), RULES, play_for_draw=True) == (0, 2, 1)


def test_offside_trap_halves_forward_attacks_and_doubles_midfield_attacks():
    assert attacks(totals(40, 35, 37), totals(), RULES, against_trap=True) == (2, 6, 4)


def test_the_trap_comes_before_the_halving_for_a_draw():
    both = attacks(totals(mf=36), totals(), RULES, against_trap=True, play_for_draw=True)
    assert both.Mf == 3  # 3, doubled, then halved. The other way round would give 4.


def test_extra_time_leaves_a_third_of_each_area_rounded_up():
    assert attacks(totals(35, 36, 37), totals(), RULES, extra_time=True) == (1, 1, 3)


def test_attacks_of_the_match_example():
    united, city = Totals(4, None, 18, 21, 41), Totals(3, 12, 11, 33, 13)
    assert attacks(united, city, RULES) == (1, 0, 30)
    assert attacks(city, united, RULES) == (0, 6, 0)
