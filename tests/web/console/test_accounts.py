import re

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse

from gamemaster.controls import advance
from leagues.models import Game
from tests.factories import GameFactory, UserFactory
from web.console.urls import urlpatterns


@pytest.fixture
def rules():
    return "mswl"


@pytest.fixture
def owner(client, db):
    user = UserFactory(username="olga", owner=True)
    client.force_login(user)
    return user


def account(user):
    return reverse("admin:auth_user_change", args=[user.pk])


def addresses(game):
    """Every page of the game's console, with 1 for each number."""
    routes = [str(each.pattern) for each in urlpatterns if each.name != "adopt"]
    return [
        "/admin/" + re.sub("<.*?>", "1", route.replace("<slug:slug>", game.slug))
        for route in routes
        if "<slug:slug>" in route
    ]


def test_only_a_games_own_gms_get_into_its_console(client, game, club, owner):
    other = UserFactory(username="otto", is_staff=True)
    GameFactory(rules="mswl", slug="other", gm=other)
    for user, status in ((None, 302), (club.manager, 403), (other, 404), (owner, 404)):
        browser = Client()
        if user:
            browser.force_login(user)
            assert game.name not in browser.get("/admin/").text
        for address in addresses(game):
            answers = browser.get(address), browser.post(address)
            assert {answer.status_code for answer in answers} == {status}, (user, address)


def test_no_console_page_shows_the_unplayed_seed(console, game, club):
    advance(game)
    pages = [console.client.get(address, follow=True) for address in addresses(game)]
    assert sum(page.status_code == 200 for page in pages) > 15
    assert not any(game.open_session.seed.encode() in page.getvalue() for page in pages)


def test_a_gm_cannot_manage_accounts(console, club):
    reset = reverse("admin:reset_link", args=[club.manager_id])
    for address in (reverse("admin:auth_user_changelist"), account(club.manager), reset):
        assert console.client.post(address).status_code == 403


def test_the_owner_cannot_set_a_password_or_an_email_address(client, owner, club):
    ann = club.manager
    typed = {"is_active": "on", "email": "olga@example.org", "username": "x", "password": "known"}
    assert client.post(account(ann), typed).status_code == 302
    client.post(f"/admin/auth/user/{ann.pk}/password/", {"password1": "a", "password2": "a"})
    after = User.objects.get(pk=ann.pk)
    assert (after.username, after.email, after.password) == (ann.username, ann.email, ann.password)
    assert client.get("/admin/account/emailaddress/").status_code == 404
    assert client.post(f"/admin/auth/user/{ann.pk}/delete/", {"post": "yes"}).status_code == 404


def test_a_reset_link_works_once_and_is_never_quiet(client, owner, game, club):
    link = client.post(reverse("admin:reset_link", args=[club.manager_id])).context["link"]
    assert "resets the password of ann" in game.log.first().text
    assert game.mail.filter(to=club.manager, kind="account").exists()
    assert game.notices.filter(club=club.number, audience="club", topic="Your account").exists()
    ann = Client()
    ann.post(ann.get(link).url, dict.fromkeys(("password1", "password2"), "nine tall goalposts"))
    assert User.objects.get(username="ann").check_password("nine tall goalposts")
    assert Client().get(link).context["token_fail"]


def test_naming_a_gm_and_disabling_an_account_are_logged(client, owner, game, club):
    client.post(account(club.manager), {"is_active": "on", "games_run": [game.pk]})
    assert game.gms.get(username="ann").is_staff
    assert game.log.first().text == "ann is now a GM of this game."
    client.post(account(club.manager), {})
    assert [entry.text for entry in game.log.all()[:2]] == [
        "The account of ann was disabled.",
        "ann is no longer a GM of this game.",
    ]


def test_the_owner_cannot_lock_their_own_account(client, owner):
    assert client.post(account(owner), {}).status_code == 302
    owner.refresh_from_db()
    assert owner.is_active and owner.is_staff and owner.is_superuser


def test_the_owner_can_take_on_only_a_game_that_has_no_gm(client, owner, game):
    orphan = GameFactory(rules="mswl", slug="orphan")
    assert "Orphan has no GM" in client.get("/admin/").text
    for each in (game, orphan):
        client.post(reverse("admin:adopt", args=[each.slug]))
    assert list(owner.games_run.all()) == [orphan]


def test_unticking_gm_is_refused_until_the_games_are_unticked_too(client, owner, game, gm):
    page = client.post(account(gm), {"is_active": "on", "games_run": [game.pk]})
    assert "gina still runs Mswl" in page.text
    assert game.gms.get().is_staff
    client.post(account(gm), {"is_active": "on"})
    gm.refresh_from_db()
    assert not gm.is_staff and not game.gms.exists()


def test_unticking_gm_on_another_owner_is_refused(client, owner):
    otto = UserFactory(username="otto", owner=True)
    page = client.post(account(otto), {"is_active": "on", "is_superuser": "on"})
    assert "An owner is always a GM" in page.text


def test_the_authors_in_an_unfinished_import_are_not_listed(admin_client):
    UserFactory(username=f"{Game.IMPORTING} 0", is_active=False)
    UserFactory(username="ann (imported)", is_active=False)
    page = admin_client.get("/admin/auth/user/").text
    assert "ann (imported)" in page and Game.IMPORTING not in page
