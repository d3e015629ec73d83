from engine.mswl.match.lineup import Lineup
from engine.mswl.match.play import NOBODY
from tests.engine.mswl.match.sheets import RULES, SWEEPER, changed, side

LOPSIDED = side("Gk Df Df Mf Mf Fw Fw Fw Fw Fw Fw", skill=9)  # 18, 18 and 54.


def lineup(team, extra_time=False):
    return Lineup(team, side(), RULES, extra_time=extra_time)


def test_three_times_rule_is_not_applied_again_after_a_halving():
    assert lineup(LOPSIDED).totals(NOBODY, frozenset({1})) == (9, None, 14, 18, 54)


def test_a_halving_comes_off_the_total_that_was_already_cut():
    team = changed(LOPSIDED, 5, skill=17)  # 62 is cut to 54, and he loses 8.
    assert lineup(team).totals(NOBODY, frozenset({5})).Fw == 46


def test_halvings_never_take_a_total_below_zero():
    team = changed(changed(LOPSIDED, 1, type="Gk", area="Df"), 2, type="Gk", area="Df")
    assert lineup(team).totals(NOBODY, frozenset({5})) == (9, None, 0, 3, 0)


def test_extra_time_totals_start_from_the_halvings_carried_over():
    carried = frozenset({1})  # Defence is 4 + 8, so the forwards' 48 is cut to 36.
    assert lineup(LOPSIDED, extra_time=True).totals(carried, carried) == (9, None, 12, 16, 36)


def test_penalties_go_to_the_most_skilful_df_mf_or_fw():
    team = changed(changed(side(SWEEPER), 0, skill=17), 1, skill=17)
    team = changed(changed(team, 3, skill=12, fitness=-2), 9, skill=11, fitness=2)
    assert lineup(team).penalty_takers(NOBODY) == [3]
    assert lineup(team).penalty_takers(frozenset({3})) == [9]


def test_without_a_df_mf_or_fw_the_taker_comes_from_the_rest_outside_goal():
    team = changed(changed(side("Gk Sw Gk"), 0, skill=17), 2, area="Df")
    assert lineup(team).penalty_takers(NOBODY) == [1, 2]


def test_a_keeper_faces_penalties_with_his_match_skill_or_none_if_he_is_a_stand_in():
    team = changed(side(gpp={"Gk": 5}), 0, skill=11, fitness=2)
    assert lineup(team).keeper_skill(NOBODY) == 11
    assert lineup(team).keeper_skill(frozenset({0})) == 6
    assert lineup(changed(team, 0, type="Df", area="Gk")).keeper_skill(NOBODY) == 0


def test_everyone_kicks_in_a_shootout_in_descending_match_skill():
    team = changed(changed(side("Gk Df Mf"), 0, skill=12), 2, skill=17)
    assert lineup(team).kicking_order(frozenset({2})) == [0, 1, 2]
    assert lineup(team).kicking_order(NOBODY) == [2, 0, 1]
