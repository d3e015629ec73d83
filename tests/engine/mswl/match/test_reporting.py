"""What holds for the report of any legal match."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from pydantic import TypeAdapter

from engine.mswl.match import (
    AREAS,
    OUTFIELD,
    Match,
    MatchPlayer,
    Report,
    Side,
    area_totals,
    check_side,
    odds,
    play_match,
)
from tests.engine.mswl.match.sheets import RULES

GOALS = ("goal", "penalty-goal")


def random_side(random, name, at_home):
    areas = ["Gk", *OUTFIELD, *OUTFIELD, random.choice(AREAS[1:]), *random.choices(OUTFIELD, k=3)]
    areas = areas[: random.choice([11] * 50 + list(range(11)))]
    players = tuple(
        MatchPlayer(
            name=f"{name}<{{{n}}}>",
            type=area if random.random() < 0.8 else random.choice(AREAS),
            area=area,
            age=random.choice(["SBY", "APP", 1, 2, 4, 7]),
            skill=random.randint(2, 17),
            fitness=random.randint(-3, 2),
        )
        for n, area in enumerate(areas)
    )

    def spread(places, most):
        return dict(Counter(random.choices(places, k=random.randint(0, most))))

    while True:
        draw = random.random() < 0.3
        side = Side(
            name=name,
            players=players,
            short_handed=len(players) < 11,
            home_levels=spread(OUTFIELD, 7 if at_home else 0),
            gpp=spread(AREAS, 10),
            hardness=spread(AREAS if "Sw" in areas else ("Gk", *OUTFIELD), 10),
            play_for_draw=draw,
            draw_levels=spread(("Sw", "Df", "Mf"), 7 if draw else 0),
            offside_trap=random.random() < 0.4,
            physio=random.random() < 0.5,
        )
        if all(problem.warning for problem in check_side(side, at_home, RULES)):
            return side


def random_match(seed):
    random = Random(seed)
    neutral = random.random() < 0.5
    home = random_side(random, "Home", not neutral)
    away = random_side(random, "Away", False)
    if neutral:  # Twin sides draw often, which brings extra time and shootouts.
        twins = tuple(replace(player, name=f"Away{player.name[4:]}") for player in home.players)
        away = replace(home, name="Away", players=twins)
    decider = random.choice(["none", "shootout", "extra-time", "extra-time"])
    return Match(rules="mswl", home=home, away=away, neutral=neutral, decider=decider, seed=seed)


@pytest.fixture(scope="module")
def played():
    matches = [random_match(seed) for seed in range(300)]
    return [(match, play_match(match, match.seed)) for match in matches]


def sides(played):
    for _, report in played:
        yield "home", report.home, report.away, report.incidents
        yield "away", report.away, report.home, report.incidents


def test_one_run_of_the_odds_is_the_same_match(played):
    for match, report in played:
        once = odds(match, 1, match.seed)
        for side, figures in ((report.home, once.home), (report.away, once.away)):
            assert figures.mean == {key: getattr(side, key) for key in figures.mean}
            assert figures.scorers == {player.name: player.goals for player in side.appearances}
        assert once.home_shootout_win == ((report.home.shootout or 0) > (report.away.shootout or 0))


def test_a_stored_match_file_replays_to_the_stored_report(played):
    files, reports = TypeAdapter(Match), TypeAdapter(Report)
    for match, report in played[:60]:
        stored = files.validate_json(files.dump_json(match))
        assert play_match(stored, stored.seed) == reports.validate_json(reports.dump_json(report))


def test_the_figures_add_up(played):
    for end, side, opponents, incidents in sides(played):
        periods = [period for period in (side.normal_time, side.extra_time) if period]
        open_play = sum(i.kind == "goal" and i.side == end for i in incidents)
        assert side.attacks == sum(sum(period.attacks) for period in periods)
        assert side.goals == sum(period.goals for period in periods)
        assert side.on_target == open_play + sum(p.saves for p in opponents.appearances)
        if opponents.appearances:
            assert side.goals == sum(player.conceded for player in opponents.appearances)


def test_kick_off_totals_are_those_that_the_order_form_shows(played):
    for match, report in played:
        assert report.home.normal_time.kickoff == area_totals(match.home, RULES)


def test_every_goal_penalty_card_and_injury_is_told(played):
    for end, side, _, incidents in sides(played):
        told = Counter((i.kind, i.player) for i in incidents if i.side == end)
        kinds = Counter(kind for kind, _ in told.elements())
        assert kinds["penalty-goal"] + kinds["penalty-miss"] == side.penalties
        assert kinds["injury"] == side.injuries
        for player in side.appearances:
            assert sum(told[kind, player.name] for kind in GOALS) == player.goals
            assert told["yellow", player.name] == player.yellow
            assert told["red", player.name] == player.red <= 1
            assert bool(told["injury", player.name]) == player.injured


def test_the_commentary_invents_no_chances(played):
    for end, side, opponents, incidents in sides(played):
        kinds = Counter(i.kind for i in incidents if i.side == end)
        assert kinds["save"] <= side.on_target - kinds["goal"]
        assert kinds["miss"] <= side.shots - side.on_target
        assert kinds["tackle"] <= opponents.stopped
        assert opponents.offside_trap or not kinds["offside"]
        assert all(i.player in i.text for i in incidents)


def test_the_clock_runs_forward_and_only_goals_move_the_score(played):
    for _, report in played:
        for before, incident in pairwise(report.incidents):
            assert (before.minute, before.added) <= (incident.minute, incident.added)
            assert not incident.added or incident.minute in (45, 90, 105, 120)
            scored = incident.side if incident.kind in GOALS else None
            home, away = before.score
            assert incident.score == (home + (scored == "home"), away + (scored == "away"))
        last = report.incidents[-1]
        assert last.score == (report.home.goals, report.away.goals)
        assert (last.kind, last.minute) == ("whistle", 120 if report.extra_time else 90)


def test_a_player_is_not_heard_of_between_his_red_card_and_the_final_whistle(played):
    for _, report in played:
        in_play = [incident for incident in report.incidents if "shootout" not in incident.kind]
        for n, card in enumerate(in_play):
            if card.kind == "red":
                assert not any(card.player in later.text for later in in_play[n + 1 :])


def test_deciders_settle_level_matches_and_no_others(played):
    for match, report in played:
        home, away = report.home, report.away
        level_at_90 = home.normal_time.goals == away.normal_time.goals
        assert report.extra_time == (level_at_90 and match.decider == "extra-time")
        if home.goals == away.goals and match.decider != "none":
            assert home.shootout != away.shootout
        else:
            assert (home.shootout, away.shootout) == (None, None)
    assert sum(report.extra_time for _, report in played) > 20
