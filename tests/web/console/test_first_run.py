from datetime import time

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command

from gamemaster.accounts import owner_announcement
from gamemaster.controls import advance
from gamemaster.undo import undo
from leagues.models import Game
from tests.factories import GameFactory, UserFactory

PASSWORD = "nine tall goalposts"
OWNER = {"username": "olga", "email": "o@example.org", "password1": PASSWORD, "password2": PASSWORD}
NEW_GAME = {
    "name": "  Friday  League ",
    "rules": "mswl",
    "leagues": 1,
    "divisions": 1,
    "clubs": 4,
    "deadline_days": [4],
    "deadline_time": "20:00",
    "time_zone": "America/New_York",
}


def owner_path():
    return "/setup/" + owner_announcement().split("/setup/")[1].strip()


def test_the_owners_link_works_once(db, client):
    path = owner_path()
    assert client.post(path, OWNER).url == "/admin/new-game/"
    assert User.objects.get().is_superuser
    assert owner_announcement() == ""
    again = client.post(path, OWNER | {"username": "eve", "email": "e@example.org"})
    assert (again.status_code, User.objects.count()) == (404, 1)


def test_a_wrong_link_or_a_weak_password_makes_no_owner(db, client):
    assert client.post("/setup/" + "0" * 32 + "/", OWNER).status_code == 404
    weak = client.post(owner_path(), OWNER | {"password1": "1234", "password2": "1234"})
    assert "too short" in weak.text
    assert not User.objects.exists()


def test_prepare_prints_the_link_only_while_there_is_no_owner(db, capsys):
    call_command("prepare")
    assert owner_path() in capsys.readouterr().out
    UserFactory(username="olga", owner=True)
    call_command("prepare")
    assert "/setup/" not in capsys.readouterr().out


def test_a_new_game_waits_with_its_maker_as_gm(client, gm, rules):
    client.force_login(gm)
    page = client.post("/admin/new-game/", NEW_GAME | {"rules": rules}, follow=True).text
    game = Game.objects.get()
    assert (game.name, game.slug, game.status) == ("Friday League", "friday-league", "waiting")
    assert (game.deadline_days, game.deadline_time, list(game.gms.all())) == ([4], time(20), [gm])
    assert game.open_session.deadline is None
    assert ">Start</button>" in page and "no time to trade" not in page


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ({"clubs": 21}, "A division has 4 to 20 clubs"),
        ({"leagues": 2}, "has one league"),
        ({"divisions": 10**30}, "1 to 4 divisions"),
        ({"deadline_days": []}, "at least one day"),
        ({"time_zone": "Mars/Olympus"}, "valid choice"),
        ({"name": "Лига"}, "letters from a to z"),
    ],
)
def test_a_bad_new_game_is_refused_with_the_input_kept(client, gm, typed, error):
    client.force_login(gm)
    page = client.post("/admin/new-game/", NEW_GAME | typed).text
    assert error in page and 'value="20:00"' in page
    assert not Game.objects.exists()


@pytest.mark.parametrize(
    ("days", "warning"), [([0, 1, 2, 3, 4, 5, 6], "before any"), ([4, 6], "before some")]
)
def test_a_rhythm_within_mswls_48_hour_pause_is_warned_of(client, gm, days, warning):
    client.force_login(gm)
    page = client.post("/admin/new-game/", NEW_GAME | {"deadline_days": days}, follow=True).text
    assert f"no time to trade {warning}" in page


def test_changed_settings_are_logged_and_leave_the_open_deadline(console, game):
    deadline = game.open_session.deadline
    changes = {"deadline_days": [1, 5], "runs_when_ready": "on", "odds_enabled": ""}
    console.submit("options", **NEW_GAME | changes)
    assert (game.runs_when_ready, game.odds_enabled, game.deadline_days) == (True, False, [1, 5])
    assert game.open_session.deadline == deadline
    assert "Tuesdays and Saturdays at 20:00 (America/New_York)" in game.log.first().text
    assert "Run as soon as everyone is ready: yes." in game.log.first().text


def test_only_a_game_never_played_can_be_deleted(console, game):
    unplayed = GameFactory(rules=game.rules, slug="spare", gm=game.gms.get())
    console.client.post(f"/admin/games/{unplayed.slug}/delete/")
    undo(game, advance(game).pk)
    assert "can&#x27;t be deleted" in console.post("delete_game")
    assert list(Game.objects.all()) == [game]
