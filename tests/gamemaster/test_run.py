from datetime import timedelta
from hashlib import sha256
from unittest.mock import Mock

import pytest
from django.db import OperationalError, connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from auctions.bids import open_lots
from auctions.state import load_state
from engine.inputs import Size
from engine.problems import Refused
from gamemaster import controls, run, tasks
from gamemaster.inputs import gather_inputs
from gamemaster.run import run_if_due
from gamemaster.uptime import note_sweep
from leagues.documents import unpack
from leagues.models import Game
from matches.missing_orders import clubs_owing_orders, missing_clubs
from tests.factories import GameFactory
from tests.games import play_to_league_matches, send
from tests.market import bid
from tests.order_forms import Tab

SECOND, MINUTE = timedelta(seconds=1), timedelta(minutes=1)


@pytest.fixture
def queued(monkeypatch):
    sessions = []
    monkeypatch.setattr(tasks.run_session, "delay", sessions.append)
    return sessions


@pytest.fixture
def reach_deadline(game, time_machine):
    """Sweep through the last two hours, but for any minutes before the deadline in `down`."""

    def reach(down=()):
        deadline = game.open_session.deadline
        for minutes in range(130, -1, -5):
            if minutes not in down:
                note_sweep(deadline - minutes * MINUTE)
        time_machine.move_to(deadline + 30 * SECOND, tick=False)
        return game.open_session.pk

    return reach


def status(game):
    return Game.objects.get(pk=game.pk).status


def test_the_sweep_queues_a_run_30_seconds_after_the_deadline(game, queued, time_machine):
    session = game.open_session
    time_machine.move_to(session.deadline + 29 * SECOND, tick=False)
    tasks.sweep()
    assert queued == []
    assert not run_if_due(session.pk)
    time_machine.shift(SECOND)
    tasks.sweep()
    assert queued == [session.pk]


def test_a_repeated_task_plays_the_session_once(game, reach_deadline):
    session = reach_deadline()
    assert [run_if_due(session), run_if_due(session)] == [True, False]
    assert game.runs.count() == 1


def test_a_paused_game_is_not_run(game, reach_deadline):
    session = reach_deadline()
    controls.pause(game)
    assert not run_if_due(session)


def test_the_orders_sent_are_the_orders_played(game, fixture, club, reach_deadline):
    version = send(club)
    assert run_if_due(reach_deadline())
    assert game.runs.last().orders_used == [[club.number, version.number]]
    assert unpack(fixture.match.file)["home"]["name"] == club.name
    assert fixture.appearances.filter(club=club, started=True).count() == 11


def test_a_seed_is_secret_until_its_run_and_matches_its_hash(db, rules):
    game = GameFactory(rules=rules, test_seed="")
    promised = game.open_session.seed_hash
    assert game.open_session.published_seed is None
    played = controls.advance(game)
    assert sha256(played.published_seed.encode()).hexdigest() == promised
    assert game.open_session.seed != played.seed


def test_three_failures_change_nothing_and_hold_the_game(
    game, fixture, reach_deadline, time_machine, monkeypatch
):
    before, session = load_state(game), reach_deadline()
    monkeypatch.setattr(run, "open_session", lambda *_: 1 / 0)  # The run's very last step.
    for _ in range(3):
        assert status(game) == "running"
        with pytest.raises(ZeroDivisionError):
            run_if_due(session)
        assert not run_if_due(session)  # A duplicate is no attempt.
        time_machine.shift(15 * SECOND)
    assert status(game) == "held"
    assert load_state(game) == before
    assert not game.matches.filter(fixture=fixture).exists()
    assert game.mail.filter(kind="gm").get().to.username == "gina"


def test_an_outage_of_ten_minutes_holds_a_session_with_orders_missing(game, club, reach_deadline):
    assert not run_if_due(reach_deadline(down=[60]))
    assert status(game) == "held"


def test_an_outage_holds_nothing_if_all_orders_are_in(game, club, reach_deadline):
    send(club)
    assert run_if_due(reach_deadline(down=range(121)))


def test_an_outage_over_two_hours_before_the_deadline_holds_nothing(game, club, reach_deadline):
    assert run_if_due(reach_deadline(down=[125]))


def test_an_outage_that_the_gm_has_allowed_for_holds_nothing_again(
    game, club, reach_deadline, time_machine
):
    session = reach_deadline(down=[60])
    assert not run_if_due(session)
    controls.postpone(game, game.open_session.key, timezone.now() + 5 * MINUTE)
    time_machine.shift(6 * MINUTE)
    assert run_if_due(session)


@pytest.mark.parametrize("rules", ["mswl"])
@pytest.mark.parametrize("passed", [False, True])
def test_an_outage_holds_an_auction_that_a_club_with_no_match_never_reached(
    game, club, reach_deadline, passed
):
    while not open_lots(game) or clubs_owing_orders(game):
        send(club)
        controls.advance(game)
    if passed:
        bid(club, {})
    assert run_if_due(reach_deadline(down=[60])) == passed


@pytest.mark.parametrize("rules", ["mswl"])
@pytest.mark.parametrize(("minutes_left", "held"), [(0, True), (9, True), (11, False)])
def test_orders_that_a_busy_database_turned_away_at_the_last_hold_the_session(
    game, club, reach_deadline, time_machine, monkeypatch, settings, tmp_path, minutes_left, held
):
    """As when an import, or another game's run that has hung, keeps SQLite's write lock."""
    settings.DATA_DIR = tmp_path
    time_machine.move_to(game.open_session.deadline - minutes_left * MINUTE - SECOND, tick=False)
    tab = Tab(club)
    tab.client.raise_request_exception = False
    with monkeypatch.context() as patch:
        patch.setattr(transaction, "atomic", Mock(side_effect=OperationalError))
        tab.press("send")
    assert tab.response.status_code == 503
    assert run_if_due(reach_deadline()) != held
    assert status(game) == ("held" if held else "running")


def test_a_long_queue_of_runs_is_no_outage(game, club, reach_deadline, time_machine):
    session = reach_deadline()
    for _ in range(3):
        tasks.run_session(0)  # Another game's.
        time_machine.shift(4 * MINUTE)
    tasks.run_session(session)
    assert game.runs.filter(session=session).exists()


def test_a_clock_that_was_once_years_ahead_makes_no_outage(game, club, reach_deadline):
    note_sweep(timezone.now() + timedelta(days=1000))
    assert run_if_due(reach_deadline())


def test_run_now_queues_a_task_and_an_early_run_excuses_everyone(
    game, club, queued, django_capture_on_commit_callbacks
):
    session = game.open_session.key
    assert list(missing_clubs(game)) == [club]
    with django_capture_on_commit_callbacks(execute=True):
        controls.run_now(game, session)
        controls.run_now(game, session)  # A double click.
    assert club.number in gather_inputs(game, {}, load_state(game)).excused
    assert [run_if_due(each) for each in queued] == [True, False]
    with pytest.raises(Refused, match="no longer the open one"):
        controls.run_now(game, session)


def test_a_sessions_queries_do_not_grow_with_its_clubs(db, rules):
    def statements(game):
        play_to_league_matches(game)
        with CaptureQueriesContext(connection) as queries:
            controls.advance(game)
        # SQLite takes a long insert in batches.
        return sum(not query["sql"].startswith("INSERT") for query in queries)

    small = GameFactory(rules=rules, slug="small")
    large = GameFactory(rules=rules, slug="large", size=Size(divisions=3, clubs=8))
    assert statements(large) <= statements(small) + 2


@pytest.mark.parametrize("rules", ["manager"])
def test_a_hold_names_the_match_and_the_player_that_stopped_the_run(
    game, fixture, reach_deadline, time_machine
):
    game.players.filter(club=fixture.home).update(skill=150)
    session = reach_deadline()
    for _ in range(3):
        with pytest.raises(Refused):
            run_if_due(session)
        time_machine.shift(15 * SECOND)
    game.refresh_from_db()
    assert f"the match {fixture.name}" in game.hold_reason
    assert game.players.filter(club=fixture.home).earliest("number").name in game.hold_reason
    assert game.hold_reason in game.mail.get(kind="gm").text


def test_a_game_is_held_even_if_its_state_cannot_be_loaded(game, reach_deadline, time_machine):
    game.clubs.update(detail={"took_over": "a secret"})
    session = reach_deadline()
    for _ in range(3):
        with pytest.raises(ValueError, match="a secret"):
            run_if_due(session)
        time_machine.shift(15 * SECOND)
    game.refresh_from_db()
    assert (game.status, game.hold_reason) == ("held", run.FAILED)
