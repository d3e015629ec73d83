from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.db import OperationalError, connection
from django.test import Client
from django.utils import timezone
from django.views import defaults

from gamemaster.uptime import note_sweep
from leagues.models import Game

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("path", ["/accounts/login/", "/admin/", "/no/such/page/at/all/"])
def test_policy_allows_only_our_own_scripts_and_styles(client, path):
    policy = client.get(path).headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy.split("; ")
    assert "unsafe" not in policy
    assert "script-src" not in policy


def test_health_is_ok_while_the_database_answers(client):
    assert client.get("/health/").json() == {"status": "ok"}


def test_health_is_503_without_the_database(client):
    def fail(*arguments):
        raise OperationalError

    with connection.execute_wrapper(fail):
        assert client.get("/health/").status_code == 503


@pytest.mark.parametrize(("minutes", "status"), [(1, 200), (3, 503), (-60, 503)])
def test_health_needs_a_recent_sweep(client, time_machine, minutes, status):
    note_sweep(timezone.now())
    time_machine.move_to(timezone.now() + timedelta(minutes=minutes))
    assert client.get("/health/").status_code == status


def test_health_says_when_a_running_game_has_never_had_a_sweep(client):
    Game.objects.create(slug="g", name="G", rules="mswl", status=Game.Status.RUNNING)
    assert client.get("/health/").json() == {"status": "sweeps stopped"}


def test_a_full_disk_fails_health_and_the_owner_is_told(admin_client, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda path: SimpleNamespace(free=4096))
    answer = admin_client.get("/health/")
    assert (answer.status_code, answer.json()) == (503, {"status": "disk full"})
    assert "disk is almost full" in admin_client.get("/admin/").text


def test_unknown_host_is_told_which_setting_to_change(client):
    response = client.get("/accounts/login/", headers={"host": "league.example"})
    assert response.status_code == 400
    assert "FARPOST_URL" in response.text


def test_stale_form_says_that_it_was_not_saved():
    response = Client(enforce_csrf_checks=True).post("/accounts/login/")
    assert response.status_code == 403
    assert "wasn’t saved" in response.text


def test_server_error_page_needs_no_database(rf, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert "went wrong" in defaults.server_error(rf.get("/")).text
