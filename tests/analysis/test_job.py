from datetime import timedelta

import pytest
from django.utils import timezone

from analysis.models import Mark, MatchOdds, Projection, Stake
from analysis.reading import changes_of_turn, is_ready, odds_of_turn, projections_of_turn
from analysis.schedule import games_to_analyse
from gamemaster import analysing, tasks
from gamemaster.analysing import analyse_next_turn, catch_up
from gamemaster.audit import audit
from gamemaster.controls import advance
from gamemaster.planning import set_options
from gamemaster.rulings.results import adjust_points, award_match
from leagues.documents import pack, unpack
from matches.likelihood import work_out_likelihood
from tests.copies import copy_by_archive
from tests.games import undo_last

mswl = pytest.mark.parametrize("rules", ["mswl"])


def findings(game):
    def rows(model, *fields):
        return sorted(model.objects.filter(game=game).values_list("turn", *fields), key=str)

    return (
        rows(MatchOdds, "fixture__number", "home_win", "draw"),
        rows(Projection, "club__number", "first", "points", "change"),
        rows(Stake, "fixture__number", "club__number", "if_win"),
        rows(Mark, "kind", "book__number", "value", "club__number", "old_value"),
        sorted(game.notices.filter(topic="Records").values_list("turn", "text")),
    )


def before_job_saves(monkeypatch, action):
    """Does `action` once, after a job has read its snapshot and before it saves."""
    real, entered = analysing.locked, []

    def locked(game, **shared):
        entered.append(game)
        if len(entered) == 2:
            action()
        return real(game, **shared)

    monkeypatch.setattr(analysing, "locked", locked)


def test_each_turn_has_its_odds_and_chances(analysed):
    game = analysed
    assert game not in games_to_analyse() and audit(game).faults == []
    played = game.matches.filter(turn=game.turn).values_list("fixture", flat=True)
    assert set(odds_of_turn(game, game.turn)) == set(played)
    now, before = (projections_of_turn(game, turn) for turn in (game.turn, game.turn - 1))
    assert sum(row.first for row in now) == pytest.approx(1, abs=0.001)
    change = changes_of_turn(game, game.turn)[0]
    assert [change.before] == [row.first for row in before if row.club == change.projection.club]


@mswl
def test_a_matchs_odds_agree_with_its_report(analysed):
    match = analysed.matches.last()
    shown = work_out_likelihood(analysed, match.fixture, match)
    assert (match.fixture.odds.home_win, match.fixture.odds.draw) == (shown.home_win, shown.draw)


@mswl
def test_a_run_leaves_the_work_for_the_sweep_to_find(analysed, monkeypatch):
    queued = []
    monkeypatch.setattr(tasks.analyse, "apply_async", lambda args, **_: queued.extend(args))
    advance(analysed)
    assert not is_ready(analysed, analysed.turn)
    tasks.check_games()
    assert queued == [analysed.pk]
    tasks.analyse(analysed.pk)
    assert is_ready(analysed, analysed.turn)


@mswl
def test_no_work_begins_just_before_a_run(analysed):
    advance(analysed)
    session = analysed.sessions.filter(turn=analysed.turn)
    session.update(due_at=timezone.now() + timedelta(seconds=10))
    tasks.analyse(analysed.pk)
    assert not is_ready(analysed, analysed.turn)


@mswl
def test_a_turn_that_keeps_failing_rests_and_holds_up_no_other(analysed, monkeypatch, time_machine):
    game, real = analysed, analysing.project
    advance(game)
    advance(game)

    def project(game, turn, state):
        assert turn == game.turn, "Broken"
        return real(game, turn, state)

    with monkeypatch.context() as patch:
        patch.setattr(analysing, "project", project)
        for _ in range(3):
            with pytest.raises(AssertionError, match="Broken"):
                analyse_next_turn(game.pk)
        catch_up(game)
    assert is_ready(game, game.turn) and game not in games_to_analyse()
    time_machine.move_to(timezone.now() + timedelta(hours=2))
    assert game in games_to_analyse()
    catch_up(game)
    assert is_ready(game, game.turn - 1)


@mswl
def test_an_undo_takes_it_back(analysed):
    before = findings(analysed)
    advance(analysed)
    catch_up(analysed)
    assert findings(analysed) != before
    undo_last(analysed)
    assert findings(analysed) == before
    catch_up(analysed)
    assert findings(analysed) == before


@mswl
def test_work_that_ends_after_an_undo_and_a_new_run_saves_nothing(analysed, monkeypatch):
    game, before = analysed, findings(analysed)
    advance(game)
    before_job_saves(monkeypatch, lambda: (undo_last(game), advance(game)))
    analyse_next_turn(game.pk)
    assert findings(game) == before and not is_ready(game, game.turn)
    catch_up(game)
    assert is_ready(game, game.turn)


@mswl
def test_a_deduction_replaces_the_chances_even_while_they_are_worked_out(analysed, gm, monkeypatch):
    game = analysed
    advance(game)
    ruling = game, game.open_session.key, "division-1", 1, -50, "Fraud", gm
    before_job_saves(monkeypatch, lambda: adjust_points(*ruling))
    analyse_next_turn(game.pk)
    assert projections_of_turn(game, game.turn) == []
    catch_up(game)
    assert game.projections.get(turn=game.turn, club__number=1).first == 0


@mswl
def test_an_awarded_match_loses_its_record_until_the_award_is_undone(analysed, gm):
    game = analysed
    held = game.marks.filter(kind="most_goals_in_match", book=None).last().fixture
    advance(game)
    award_match(game, game.open_session.key, held.number, held.home.number, 9, "Ineligible", gm)
    catch_up(game)
    marks = game.marks.filter(kind__in=["most_goals_in_match", "biggest_win"], fixture=held)
    assert not marks.exists()
    undo_last(game)
    catch_up(game)
    assert marks.exists()


@mswl
def test_an_imported_game_catches_up_and_repeats_no_news(analysed):
    copy = copy_by_archive(analysed)
    assert copy in games_to_analyse()
    catch_up(copy)
    assert findings(copy) == findings(analysed)


@mswl
def test_a_game_imported_without_its_files_gets_estimates(analysed, gm):
    set_options(analysed, {"seals_match_files": True}, gm)
    copy = copy_by_archive(analysed)
    catch_up(copy)
    rows = MatchOdds.objects.filter(game=copy)
    assert [row.runs for row in rows] == [0] * copy.matches.count()
    assert all(row.home_win + row.draw + row.away_win == pytest.approx(1) for row in rows)


def test_nothing_depends_on_sealed_orders(analysed, gm):
    game, sealed = analysed, []
    for seed in 1, 2:
        for match in game.matches.all():
            file = unpack(match.file) | {"seed": seed}
            if seed == 2 and game.rules == "mswl":
                file["home"]["hardness"] = {"Df": 3}
            elif seed == 2:
                file["home"]["players"][5]["aggression"] = "a"
            game.matches.filter(pk=match.pk).update(file=pack(file))
        set_options(game, {"seals_match_files": False}, gm)
        set_options(game, {"seals_match_files": True}, gm)
        assert not MatchOdds.objects.exists() and game in games_to_analyse()
        catch_up(game)
        sealed.append(findings(game))
    assert sealed[0] == sealed[1] and sealed[0][0]
