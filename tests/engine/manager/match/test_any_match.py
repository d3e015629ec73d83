"""What is true of the report of any legal match."""

from collections import Counter
from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from engine.manager.match import Match, Report, check_match, odds, play_match
from engine.manager.match.settings import RatingPoints
from tests.engine.manager.match.sheets import RULEBOOK, random_match

ENDS = (("home", "away"), ("away", "home"))
# Several things happen in many a minute, often to the same player.
MAYHEM = replace(
    RULEBOOK,
    shot_chance=0.5,
    injury_chance=0.03,
    booking_chance=dict.fromkeys("pnad", 0.01),
    keeper_penalty_chance=0.06,
)


@pytest.fixture(scope="module")
def played():
    matches = [random_match(seed) for seed in range(200)]
    matches[::3] = [replace(match, settings=MAYHEM) for match in matches[::3]]
    return [(match, seed, play_match(match, seed)) for seed, match in enumerate(matches)]


def test_the_sample_has_the_awkward_things_in_it(played):
    kinds = Counter(incident.kind for *_, report in played for incident in report.incidents)
    assert all(kinds[kind] > 3 for kind in ("forfeit", "shootout-miss", "red", "penalty-miss"))
    assert all(problem.warning for match, *_ in played for problem in check_match(match))


def test_the_first_run_of_the_odds_is_the_real_match(played):
    for match, seed, report in played[:60]:
        result = odds(match, 1, seed)
        assert result.home.mean["goals"] == report.home.goals
        assert result.away.mean["goals"] == report.away.goals


def test_a_stored_match_file_replays_to_the_stored_report(played):
    files, reports = TypeAdapter(Match), TypeAdapter(Report)
    for match, seed, report in played[:20]:
        replayed = play_match(files.validate_json(files.dump_json(match)), seed)
        assert replayed == reports.validate_json(reports.dump_json(report))


def test_assists_tackles_and_ratings_never_change_a_result(played):
    drab = {"assisted_goals": 0, "key_tackles": 0, "rating_points": RatingPoints(goal=5)}

    def facts(report):
        return [(i.minute, i.kind, i.player) for i in report.incidents if i.kind != "tackle"]

    for match, seed, report in played[:30]:
        plain = replace(match, settings=replace(match.settings, **drab))
        assert facts(play_match(plain, seed)) == facts(report)


def test_totals_agree_with_players_and_incidents(played):
    for *_, report in played:
        for end, other in ENDS:
            side, opponents = getattr(report, end), getattr(report, other)
            kinds = Counter(incident.kind for incident in report.incidents if incident.side == end)

            def total(field, of=side):
                return sum(getattr(appearance, field) for appearance in of.appearances)

            goals = kinds["goal"] + kinds["penalty-goal"]
            assert goals == total("goals") == total("conceded", opponents)
            assert side.shots == total("shots") == kinds["goal"] + kinds["save"] + kinds["miss"]
            assert side.on_target == kinds["goal"] + kinds["save"]
            assert side.yellow == total("yellow") == kinds["yellow"]
            assert side.red == total("red") == kinds["red"]
            assert side.injuries == total("injured") == kinds["injury"]
            assert side.offsides == kinds["offside"]
            assert total("key_tackles") == kinds["tackle"]
            assert total("assists") <= kinds["goal"]
            assert total("shots_faced") == total("saves") + total("conceded")
            assert side.substitutions == kinds["substitution"] <= 3
            assert side.substitutions == len(side.appearances) - total("started")
            if not side.forfeited and not opponents.forfeited:
                assert side.goals == goals
                assert side.penalties == kinds["penalty-goal"] + kinds["penalty-miss"]


def test_only_players_on_the_pitch_do_anything_and_their_minutes_show_it(played):
    for *_, report in played:
        for end, _ in ENDS:
            appearances = getattr(report, end).appearances
            came_on = {a.name: 0 for a in appearances if a.started}
            left = {}
            for incident in report.incidents:
                if incident.side != end or not incident.player or not incident.minute:
                    continue
                if incident.kind not in ("substitution", "move"):
                    assert incident.player in came_on.keys() - left.keys()
                if incident.kind == "goal" and incident.other:
                    assert incident.other in came_on.keys() - left.keys() - {incident.player}
                if incident.kind in ("red", "injury", "substitution"):
                    left[incident.player] = incident.minute
                if incident.kind == "substitution":
                    assert incident.other not in came_on
                    came_on[incident.other] = incident.minute
            assert {a.name: a.minutes for a in appearances} == {
                name: left.get(name, report.minutes) - minute for name, minute in came_on.items()
            }


def test_each_record_is_within_the_rules(played):
    for match, _, report in played:
        for end, _ in ENDS:
            side = getattr(match, end)
            sheets = {player.name: player for player in side.players + side.substitutes}
            for record in getattr(report, end).appearances:
                sheet = sheets[record.name]
                assert sheet.available
                assert 1 <= record.rating <= 10
                assert 0 <= record.minutes_out_of_position <= record.minutes
                assert record.discipline_points == (10 if record.red else 4 * record.yellow)
                assert bool(record.injury) == record.injured
                spent = sheet.endurance - record.endurance
                assert spent >= record.minutes * 55 // 100 + 26 * record.injured
                assert spent <= record.minutes * 0.77 + 1 + 460 * record.injured
                if sheet.age == 0 and sheet.position == "GK":
                    assert record.minutes_out_of_position == 0


def test_the_report_runs_in_order_to_the_result(played):
    for match, _, report in played:
        minutes = [incident.minute for incident in report.incidents]
        assert minutes == sorted(minutes)
        assert report.incidents[-1].score == (report.home.goals, report.away.goals)
        needs_shootout = match.decider == "shootout" and report.home.goals == report.away.goals
        assert (report.home.shootout != report.away.shootout) == needs_shootout
        assert all("{" not in i.text for i in report.incidents if i.kind != "comment")


def test_the_man_of_the_match_has_the_best_rating(played):
    for *_, report in played:
        if report.minutes:
            end, name = report.man_of_the_match
            (best,) = (a for a in getattr(report, end).appearances if a.name == name)
            everyone = [*report.home.appearances, *report.away.appearances]
            assert best.rating == max(appearance.rating for appearance in everyone)
