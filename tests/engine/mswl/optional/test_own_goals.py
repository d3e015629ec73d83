from dataclasses import replace

import pytest

from engine.mswl import rulebook
from engine.mswl.team.computer.lineups import computer_orders
from tests.engine.mswl.games import at, new, run, suggested
from tests.engine.switches import switch_on
from web.public.matches import story


def match_with(chance):
    game, _ = at(2, "fa-cup")
    switch_on(game, "own_goals", own_goal_chance=chance)
    return rulebook.scouting.trial_match(game, 1, game.fixtures_in(2)[0], suggested(game))


def test_each_attack_has_the_chance_for_each_opponent_in_defence_and_midfield():
    match = match_with(5)
    crowd = sum(player.plays in ("Df", "Mf") for player in match.away.players)
    reports = [rulebook.play_match(match, seed).home for seed in range(300)]
    own_goals = sum(side.goals - sum(each.goals for each in side.appearances) for side in reports)
    assert own_goals / sum(side.attacks for side in reports) == pytest.approx(crowd / 20, rel=0.1)


@pytest.mark.parametrize("seed", range(10))
def test_the_report_and_the_odds_credit_the_side_and_no_player(seed):
    match = replace(match_with(5), decider="extra-time")
    report, odds = rulebook.play_match(match, seed), rulebook.odds(match, 1, seed)
    assert report.incidents[-1].score == (report.home.goals, report.away.goals)
    culprits = [i.player for i in report.incidents if (i.kind, i.side) == ("own-goal", "away")]
    areas = {each.name: each.position for each in report.away.appearances}
    assert {areas[name] for name in culprits} <= {"Df", "Mf"}
    home = report.home
    assert sum(each.goals for each in home.appearances) + len(culprits) == home.goals
    assert sum(p.goals for p in (home.normal_time, home.extra_time) if p) == home.goals
    assert odds.home.mean["goals"] == home.goals == report.away.appearances[0].conceded
    listed = " ".join(story.scorers(story.commentary(report), "home"))
    assert (listed.count("′"), listed.count("(og)")) == (home.goals, len(culprits))


def test_own_goals_count_for_no_leading_scorer():
    game, _ = at(2, "division-1")
    switch_on(game, "own_goals", own_goal_chance=5)
    after = run(game, suggested(game))
    kinds = [each.kind for each in after.journal.played[0].report.incidents]
    assert "own-goal" in kinds
    assert sum(each.goals for each in after.scorers) == sum(
        kinds.count(kind) for kind in ("goal", "penalty-goal")
    )


@pytest.mark.parametrize("chance", [-1, 6, float("nan")])
def test_a_match_files_chance_must_be_in_range(chance):
    problems = rulebook.check_match(replace(match_with(1), own_goal_chance=chance))
    assert [each.field for each in problems if not each.warning] == ["own_goal_chance"]


def test_the_computer_thins_its_defence_and_midfield_when_own_goals_are_likely():
    def crowd(chance):
        game = new(clubs=8, seat="computer")
        switch_on(game, "own_goals", own_goal_chance=chance)
        orders = computer_orders(game, "seed").values()
        sides = [side for each in orders for side in each.lineups.values()]
        areas = [area for side in sides for area in side.players.values()]
        return areas.count("Df") + areas.count("Mf")

    assert crowd(5) < crowd(0)
