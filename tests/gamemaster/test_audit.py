from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F
from django.utils import timezone

from gamemaster import audit as auditing
from gamemaster.audit import audit
from gamemaster.controls import advance
from tests.games import play_once


@pytest.fixture
def played(game, fixture):
    play_once(game, "a session", lambda: advance(game))
    return game


def test_an_honest_game_passes_with_every_match_replayed(played):
    result = audit(played)
    assert (result.faults, result.replayed) == ([], played.matches.count())


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("rules", ["mswl"])
def test_a_run_neither_waits_for_an_audit_nor_upsets_it(played, monkeypatch):
    def run():
        advance(played)
        connection.close()

    def run_meanwhile(game):
        worker.submit(run).result(timeout=60)
        return []

    before = played.matches.count()
    monkeypatch.setattr(auditing, "seed_faults", run_meanwhile)
    with ThreadPoolExecutor() as worker:
        result = audit(played)
    assert (result.faults, result.replayed) == ([], before)
    assert played.matches.count() > before


TAMPERING = {
    "replays as": lambda game: game.fixtures.update(home_goals=F("home_goals") + 1),
    "session's seed": lambda game: game.sessions.update(seed="another"),
    "ledger ends at": lambda game: game.accounts.update(balance=F("balance") + 1),
    "doesn't add up": lambda game: game.entries.filter(currency="k").first().delete(),
    "doesn't match its results": lambda game: game.standings.update(won=F("won") + 1),
    "a score but no report": lambda game: game.matches.all().delete(),
}


@pytest.mark.parametrize("fault", TAMPERING)
def test_tampering_is_found(played, fault):
    TAMPERING[fault](played)
    assert fault in " ".join(audit(played).faults)


def test_a_clock_that_is_set_back_makes_no_hash_late(game, time_machine):
    time_machine.move_to(timezone.now() - timedelta(hours=1))
    advance(game)
    assert audit(game).faults == []


def test_a_hash_published_after_its_session_is_found_whatever_its_date(played):
    late = played.commitments.exclude(seed="").last()
    late.pk = None
    late.save()
    (fault,) = audit(played).faults
    assert "its hash was published only after it was played" in fault


def test_matches_of_an_earlier_engine_are_reported_as_not_replayed(played):
    count = played.matches.update(engine=0)
    result = audit(played)
    assert (result.faults, result.replayed, result.not_replayed) == ([], 0, count)
