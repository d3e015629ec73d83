from dataclasses import replace

import pytest
from pytest import approx

from engine.mswl.match import odds, play_match
from engine.problems import Refused
from tests.engine.mswl.match.sheets import CALM, changed, match, side

# Nobody scores from open play, so every tie runs to its decider.
GOALLESS = replace(CALM, save_base=100)
NOBODY = side("", name="Ghosts", short_handed=True)


def test_a_player_sent_off_and_injured_is_halved_once():
    carnage = replace(CALM, sending_off_factor=100, injury_base=100, keeper_injury_factor=1)
    home = play_match(match(side(skill=9), settings=carnage), 1).home
    assert (home.red, home.injuries) == (11, 11)
    assert home.normal_time.final == (5, None, 20, 15, 15)


def test_a_booking_and_a_dismissal_both_count_and_a_dismissed_player_gets_no_more_cards():
    strict = replace(GOALLESS, booking_factor=100, sending_off_factor=100)
    report = play_match(match(settings=strict, decider="extra-time"), 1)
    assert report.extra_time
    assert {(player.yellow, player.red) for player in report.home.appearances} == {(1, 1)}


def test_a_second_booking_in_extra_time_is_no_red_and_changes_no_total():
    fussy = replace(GOALLESS, booking_factor=100)
    home = play_match(match(settings=fussy, decider="extra-time"), 1).home
    assert {(player.yellow, player.red) for player in home.appearances} == {(2, 0)}
    assert home.extra_time.final == (10, None, 36, 27, 27)


def test_a_physio_undoes_a_harmless_injury_altogether():
    knocks = replace(CALM, injury_base=100, keeper_injury_factor=1, injury_table=((100, 0),))
    report = play_match(match(side(physio=True), settings=knocks), 1)
    assert (report.home.injuries, report.home.normal_time.final.Df) == (0, 40)
    assert (report.away.injuries, report.away.normal_time.final.Df) == (11, 20)


def test_the_report_has_the_fitness_loss_after_the_physio():
    bad = replace(CALM, injury_base=100, keeper_injury_factor=1, injury_table=((100, 4),))
    report = play_match(match(side(physio=True), settings=bad), 1)
    assert {player.fitness_loss for player in report.home.appearances} == {3}
    assert {player.fitness_loss for player in report.away.appearances} == {4}


def test_penalties_count_towards_the_off_target_chance():
    # Four attacks, all on target until the side has a goal, and none after.
    settings = replace(
        CALM,
        penalty_per_hardness=100,
        penalty_base=100,
        off_target_base=0,
        off_target_rises_at_goals=1,
        off_target_per_goal=100,
        off_target_max=100,
    )
    tie = match(side(home_levels={"Mf": 7}), side(hardness={"Gk": 5}), settings=settings)
    mean = odds(tie, 200, 1).home.mean
    assert (mean["penalties"], mean["shots"], mean["on_target"]) == (5, 6, 0)


def test_shooters_come_from_the_attacking_area_in_proportion_to_skill():
    home = changed(changed(side("Gk Df Df Df Mf Mf Mf Fw Fw Fw Fw"), 7, skill=15), 8, skill=5)
    away = side("Gk Df Df Df Mf Mf Mf Fw Fw Fw Fw", name="City")
    result = odds(match(home, away, settings=CALM), 2000, 1).home
    shares = [goals / result.mean["goals"] for goals in result.scorers.values()]
    assert shares == approx([0] * 7 + [15 / 40, 5 / 40, 10 / 40, 10 / 40], abs=0.025)


def test_players_of_no_skill_share_the_shots_evenly():
    boys = side(skill=0, age="SBY")
    result = odds(match(replace(boys, home_levels={"Fw": 3}), boys, settings=CALM), 2000, 1).home
    shares = [goals / result.mean["goals"] for goals in result.scorers.values()]
    assert shares == approx([0] * 8 + [1 / 3] * 3, abs=0.03)


def test_an_empty_goal_saves_nothing():
    report = play_match(match(away=NOBODY, settings=CALM), 1)
    assert report.home.normal_time.attacks == (8, 15, 30)
    assert report.home.goals == report.home.on_target > 0


@pytest.mark.parametrize(
    ("decider", "extra_time", "shootout"),
    [("none", False, False), ("shootout", False, True), ("extra-time", True, True)],
)
def test_a_level_match_goes_to_its_decider(decider, extra_time, shootout):
    report = play_match(match(settings=GOALLESS, decider=decider), 1)
    assert (report.extra_time, report.home.shootout is not None) == (extra_time, shootout)
    assert (report.home.goals, report.away.goals) == (0, 0)


def test_all_eleven_kick_before_anyone_repeats():
    deadly = replace(GOALLESS, penalty_base=100, penalty_max=99)
    report = play_match(match(settings=deadly, decider="shootout"), 1)
    takers = [i.player for i in report.incidents if i.side == "home" and "shootout" in i.kind]
    assert len(set(takers[:11])) == 11
    assert takers[11] == takers[0]


def test_a_side_with_nobody_to_kick_loses_the_shootout():
    lone_keeper = side("Gk", short_handed=True)
    report = play_match(match(NOBODY, lone_keeper, settings=CALM, decider="shootout"), 1)
    assert (report.home.shootout, report.away.shootout) == (0, 1)


def test_an_illegal_match_is_not_played():
    forgetful = match(side("Gk Df Df Mf Mf Fw Fw"))
    with pytest.raises(Refused, match="exactly 11 players"):
        play_match(forgetful, 1)
    with pytest.raises(Refused, match="exactly 11 players"):
        odds(forgetful, 1, 1)
