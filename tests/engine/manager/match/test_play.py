"""Whole matches, with the chances set so that only the rule under test has a say."""

from dataclasses import replace
from statistics import fmean

import pytest

from engine.dice import Dice
from engine.manager.match import Comment, Referee, odds, play_match
from engine.manager.match.phase import injury_chance
from engine.manager.match.play import Tie
from engine.manager.match.rolls import hazard
from engine.manager.match.settings import RatingPoints
from engine.manager.match.story import draw_injury
from tests.engine.manager.match.sheets import QUIET, RULEBOOK, match, order, records, side, tactics

NOBODY = {name: {"skill": 0} for name in records(play_match(match(), 1).home)}


def told(report, *kinds):
    return [(i.minute, i.player or i.text) for i in report.incidents if i.kind in kinds]


def home_report(**changes):
    return play_match(match(side(**changes)), 1)


def test_table_23_ninety_minutes_cost_50_60_or_70():
    home = home_report(
        DF1={"aggression": "p"}, DF3={"aggression": "a"}, DF4={"aggression": "d"}
    ).home
    assert [records(home)[f"DF{n}"].endurance for n in (1, 2, 3, 4)] == [50, 40, 30, 30]


def test_25_passive_minutes_take_40_el_to_26():
    change = order("T>=25", "MF1", on="subMF", plays="MF")
    home = home_report(MF1={"endurance": 40, "aggression": "p"}, player_conditionals=(change,)).home
    assert records(home)["MF1"].endurance == 26


def test_a_player_below_0_el_is_passive_whatever_his_orders():
    # 10 - 13 x 0.77 = -0.01, and then 77 minutes at 0.55.
    keep_at_it = order("T>=1", "MF1", aggression="a")
    report = home_report(
        MF1={"endurance": 10, "aggression": "a"}, player_conditionals=(keep_at_it,)
    )
    assert told(report, "move") == [(13, "MF1")]
    assert records(report.home)["MF1"].endurance == -43


def test_exhaustion_is_6_in_10000_for_each_point_below_0():
    fit = 1
    for minute in range(1, 91):
        fit *= 1 - 0.0006 * -(-55 * minute // 100)
    club = side(MF1={"endurance": 0, "aggression": "p"})
    result = odds(match(club, settings=replace(QUIET, exhaustion_chance=0.0006)), 1000, 1)
    assert result.home.mean["injuries"] == pytest.approx(1 - fit, abs=0.05)


def test_rough_play_and_rivalry_raise_the_chance_of_injury():
    rough = side(DF1={"aggression": "a"}, DF2={"aggression": "d"}, declared_rival=True)
    home, away = Tie(match(rough, settings=RULEBOOK)).kickoff.lineups
    assert injury_chance(home, away) == pytest.approx((15 + 1 + 2) * 1.15 / 10_000)
    assert injury_chance(away, home) == pytest.approx((15 + 3 + 6) * 1.15 / 10_000)


@pytest.mark.parametrize(("exhaustion", "least", "mean"), [(False, 26, 83.3), (True, 64, 131.9)])
def test_an_injury_costs_its_expected_el_give_or_take_15_percent(exhaustion, least, mean):
    dice = Dice(1)
    losses = [draw_injury(dice, RULEBOOK, exhaustion=exhaustion)[1] for _ in range(8000)]
    assert (min(losses), max(losses) <= 460) == (least, True)
    assert fmean(losses) == pytest.approx(mean, abs=3.5)


@pytest.mark.parametrize(("neutral", "factors"), [(False, (0.7, 1.3)), (True, (1, 1))])
def test_table_28_and_penalties_with_the_referee_and_a_mutual_rivalry(neutral, factors):
    styles = {f"DF{n}": {"aggression": style} for n, style in enumerate("pnad", 1)}
    club = side(declared_rival=True, **styles)
    referee = Referee(discipline=20, homer=30)
    derby = match(club, club, RULEBOOK, referee=referee, neutral=neutral)
    for lineup, factor in zip(Tie(derby).kickoff.lineups, factors, strict=True):

        def expected(*in_10000, factor=factor):
            return pytest.approx([hazard(n / 10_000 * 1.2 * 1.3 * factor) for n in in_10000])

        assert lineup.booking_hazards[:5] == expected(12, 4, 12, 36, 36)
        assert lineup.penalty_hazards[:5] == expected(3, 0.5, 1, 6, 6)


@pytest.mark.parametrize(("style", "straight_red"), [("p", 0.02), ("a", 0.1), ("d", 0.1)])
def test_a_first_booking_can_be_red_and_a_second_is_half_as_likely(style, straight_red):
    settings = replace(QUIET, minutes=2, booking_chance={**QUIET.booking_chance, style: 1})
    mean = odds(match(side(MF1={"aggression": style}), settings=settings), 3000, 1).home.mean
    assert mean["yellow"] == pytest.approx(1 - straight_red, abs=0.02)
    assert mean["red"] == pytest.approx(straight_red + (1 - straight_red) / 2, abs=0.035)


def test_table_29_cards_for_a_penalty_and_the_best_shooter_takes_it():
    settings = replace(QUIET, minutes=2, penalty_chance={**QUIET.penalty_chance, "d": 1})
    once = (order("T>=1", "MF1", aggression="n"),)
    fouling = side(MF1={"aggression": "d"}, player_conditionals=once)
    result = odds(match(fouling, side(MF3={"skill": 28}, GK1={"skill": 90}), settings), 3000, 1)
    assert result.away.mean["penalties"] == 1
    assert (result.home.mean["yellow"], result.home.mean["red"]) == pytest.approx(
        (0.6, 0.2), abs=0.035
    )
    assert result.away.scorers["MF3"] == result.away.mean["goals"] == pytest.approx(0.75, abs=0.035)


def test_table_26_stops_the_shots_at_a_lead_of_ten():
    report = play_match(
        match(side(), side(**NOBODY), replace(QUIET, shot_chance=1, minutes=240)), 2
    )
    chances = [chance for _, chance in report.home.shot_chances]
    assert chances == [1, 0.5, 0.25, 0.15, 0.1, 0.05, 0.01, 0][: report.home.goals - 2]
    assert 8 <= report.home.goals <= 10


def test_a_side_with_no_weight_takes_no_shot():
    result = odds(match(side(**NOBODY), side(**NOBODY), replace(QUIET, shot_chance=1)), 5, 1)
    assert (result.home.kickoff["shot_chance"], result.home.mean["shots"]) == (1, 0)


@pytest.mark.parametrize(("minute", "minutes"), [(45, (45, 45)), (90, (90, 0))])
def test_conditionals_run_after_each_minute_and_the_last(minute, minutes):
    change = order(f"T>={minute}", "MF1", on="subFW", plays="MF")
    home = home_report(player_conditionals=(change,)).home
    assert (records(home)["MF1"].minutes, records(home)["subFW"].minutes) == minutes
    assert records(home)["subFW"].minutes_out_of_position == minutes[1]
    assert home.average_skill == 220 - 10 * minutes[1] / 90


def test_the_last_true_team_conditional_wins_and_its_tactic_stays():
    report = home_report(
        team_conditionals=tactics(("T=10", "L"), ("T=10", "P"), ("T>=50 G>0", "S"))
    )
    ((minute, text),) = told(report, "tactic")
    assert (minute, "Press" in text) == (10, True)


@pytest.mark.parametrize(
    ("pairs", "lead", "tactic"),
    [
        ((("G<-1", "S"), ("G<-3", "P")), -2, "S"),
        ((("G<-1", "S"), ("G<-3", "P")), -4, "P"),
        ((("G<-3", "P"), ("G<-1", "S")), -6, "S"),
    ],
)
def test_stall_two_down_and_press_four_down_only_in_that_order(pairs, lead, tactic):
    plan = Tie(match(side(team_conditionals=tactics(*pairs)))).plans[0]
    assert plan.orders(30, lead).tactic == tactic


def test_orders_that_cancel_out_change_nothing():
    orders = (order("T>=10", "MF1", plays="FW"), order("T>=20", "MF1", plays="MF"))
    report = home_report(player_conditionals=orders)
    assert told(report, "move") == [(10, "MF1"), (20, "MF1")]
    assert records(report.home)["MF1"].minutes_out_of_position == 10


def test_a_substitutes_conditional_above_his_entry_applies_a_minute_later():
    orders = (order("T>=1", "subMF", aggression="d"), order("T>=30", "MF1", on="subMF", plays="MF"))
    assert told(home_report(player_conditionals=orders), "move") == [(31, "subMF")]


def test_nobody_comes_back_on():
    orders = (
        order("T>=10", "MF1", on="subMF", plays="MF"),
        order("T>=20", "subMF", on="subFW", plays="MF"),
        order("T>=30", "MF2", on="subMF", plays="MF"),
    )
    assert told(home_report(player_conditionals=orders), "substitution") == [
        (10, "MF1"),
        (20, "subMF"),
    ]


def test_a_comment_is_printed_once_when_it_first_holds():
    comments = (
        Comment(when="T>=70 G=0", text=" Dull\r\n{stuff}."),
        Comment(when="G>0", text="Yes!"),
    )
    assert told(home_report(comments=comments), "comment") == [(70, "Dull {stuff}.")]


def test_six_players_forfeit_at_kickoff():
    report = play_match(match(side("GK DF DF MF MF FW", assistant=True)), 1)
    assert (report.home.goals, report.away.goals, report.home.forfeited) == (0, 3, True)
    assert (report.minutes, report.away.appearances, report.man_of_the_match) == (0, [], None)


def test_a_forfeit_is_0_3_unless_the_side_trails_by_four():
    settings = replace(QUIET, shot_chance=0.1, booking_chance={**QUIET.booking_chance, "d": 0.2})
    seven = side("GK DF DF MF MF FW FW", assistant=True, FW1={"aggression": "d"}, GK1={"skill": 0})
    scores = []
    for seed in range(60):
        report = play_match(match(seven, settings=settings), seed)
        home, away = report.incidents[-2].score
        scores.append((report.home.goals, report.away.goals))
        assert scores[-1] == ((home, away) if away - home >= 4 else (0, 3))
    assert (0, 3) in scores and max(away for _, away in scores) > 3


def test_a_shootout_starts_with_the_home_side_and_its_goals_count_for_nothing_else():
    report = play_match(match(decider="shootout"), 1)
    kicks = [(i.side, i.player) for i in report.incidents if i.kind.startswith("shootout")]
    assert kicks[:3] == [("home", "FW1"), ("away", "FW1"), ("home", "FW2")]
    assert report.home.shootout != report.away.shootout
    assert report.home.goals == records(report.home)["FW1"].goals == 0


def test_ratings_start_at_6_and_have_over_40_events():
    home = records(play_match(match(settings=replace(QUIET, key_tackles=0)), 1).home)
    assert [home[name].rating for name in ("GK1", "DF1", "FW1")] == [6.7, 6.5, 5.8]
    assert len(vars(RatingPoints())) > 40


def test_three_in_four_open_play_goals_have_an_assist():
    lively = match(settings=replace(QUIET, shot_chance=0.6))
    goals = [
        i for seed in range(40) for i in play_match(lively, seed).incidents if i.kind == "goal"
    ]
    assert fmean(bool(goal.other) for goal in goals) == pytest.approx(0.75, abs=0.07)
