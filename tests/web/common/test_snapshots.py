from concurrent.futures import ThreadPoolExecutor

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db import DatabaseError, connection, connections
from django.urls import reverse

from gamemaster.controls import advance
from leagues.models import Game
from leagues.snapshots import after_snapshot, snapshot
from tests.factories import ClubFactory, GameFactory, UserFactory

pytestmark = pytest.mark.django_db(transaction=True)


def on_another_connection(work):
    def run():
        try:
            work()
        finally:
            connections.close_all()

    with ThreadPoolExecutor() as pool:
        pool.submit(run).result()


def get_during_a_run(client, address):
    """A whole run commits just after the first query that reads the game."""
    runs = []

    def execute_then_run(execute, sql, *rest):
        result = execute(sql, *rest)
        if 'FROM "leagues_game"' in sql and not runs:
            runs.append(sql)
            on_another_connection(lambda: advance(Game.objects.get()))
        return result

    with connection.execute_wrapper(execute_then_run):
        response = client.get(address)
    assert runs
    return response


def test_a_page_and_an_api_read_show_nothing_of_a_run_that_commits_between_their_queries(client):
    game = GameFactory()
    client.force_login(ClubFactory(game=game).manager)
    for address in (reverse("public:log", args=[game.slug]), "/api/v1/games/mswl/sessions/"):
        before = client.get(address)
        during = get_during_a_run(client, address)
        after = client.get(address)
        assert (before.status_code, during.status_code) == (200, 200)
        assert shown(during) == shown(before) != shown(after)


def shown(response):
    """Without the page's header, whose CSRF token differs each time."""
    return response.text.rpartition("<main")[2]


def test_a_snapshot_refuses_a_write_and_allows_it_afterwards():
    with pytest.raises(DatabaseError, match=r"read-?only"), snapshot():
        User.objects.update(first_name="Ann")
    assert UserFactory().pk


def test_a_postponed_write_succeeds_although_another_has_written():
    with snapshot():
        assert not User.objects.exists()
        on_another_connection(UserFactory)
        with snapshot():
            after_snapshot(UserFactory)
        assert not User.objects.exists()
    assert User.objects.count() == 2


def test_a_page_ends_a_login_whose_password_has_changed(client):
    user = UserFactory()
    client.force_login(user)
    User.objects.update(password="changed")
    assert client.get("/").status_code == 200
    assert not Session.objects.exists()
