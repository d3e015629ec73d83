import re
from typing import get_args

import pytest
from django.test import Client
from django.urls import reverse

from leagues.mail import queue_mail, subscription_of
from leagues.models.mail import REPLY_KINDS, Kind
from leagues.tokens import make_token, use_token
from messaging.outbox import send_due
from tests.mail_server import part


@pytest.fixture
def rules():
    return "mswl"


def page(game, name="settings", *parts):
    return reverse(f"desk:{name}", args=[game.slug, *parts])


def test_every_kind_unsubscribes_in_one_click_and_a_get_only_asks(game, gm, mail_server):
    mail_reader = Client(enforce_csrf_checks=True)
    # Orders by reply are off until they are turned on, and have their own test of this.
    for sent, kind in enumerate([each for each in get_args(Kind) if each not in REPLY_KINDS], 1):
        queue_mail(game, gm, kind, "Wanted", "Text")
        send_due()
        message = mail_server.received[-1]
        (link,) = re.fullmatch(r"\s*<(\S+)>", message["List-Unsubscribe"]).groups()
        assert message["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
        assert link in part(message, "plain") and link in part(message, "html")

        assert "<button>Unsubscribe" in mail_reader.get(link).text
        assert kind not in subscription_of(game, gm).off
        assert mail_reader.post(link, {"List-Unsubscribe": "One-Click"}).status_code == 200
        queue_mail(game, gm, kind, "Unwanted", "Text")
        send_due()
        assert len(mail_server.received) == sent


def test_a_wrong_key_or_kind_unsubscribes_nobody(game, gm, client):
    for key, kind in (("0" * 32, "report"), (subscription_of(game, gm).key, "spam")):
        assert client.post(reverse("desk:unsubscribe", args=[key, kind])).status_code == 404
    assert subscription_of(game, gm).off == []


def test_the_settings_page_switches_kinds_off_and_on(club, client):
    game = club.game
    assert "login" in client.get(page(game)).url
    client.force_login(club.manager)
    for off in (["receipt", "report"], ["trade"]):
        client.post(page(game), {kind: "on" for kind in get_args(Kind) if kind not in off})
        assert subscription_of(game, club.manager).off == off
        form = client.get(page(game)).context["mail_form"]
        assert sorted(field.name for field in form if not field.value()) == off


@pytest.mark.parametrize("rules", ["mswl", "manager"])
def test_mail_about_friendlies_is_offered_only_in_a_game_that_has_them(club, client, rules):
    client.force_login(club.manager)
    page = client.get(reverse("desk:settings", args=[club.game.slug])).text
    assert ('name="friendly"' in page) == (rules == "manager")


def test_a_token_is_shown_once_stored_hashed_and_revoked_only_by_its_owner(club, gm, client):
    game = club.game
    client.force_login(club.manager)
    made = client.post(page(game, "new_token"), {"name": " Bot "})
    (secret,) = re.findall(r"farpost_\w+", made.text)
    assert "no-store" in made["Cache-Control"]
    assert secret not in client.get(page(game)).text + str(list(game.tokens.values()))
    assert "already have" in client.post(page(game, "new_token"), {"name": "Bot"}).text
    token = game.tokens.get()
    for user, survivor in ((gm, token), (club.manager, None)):
        client.force_login(user)
        client.post(page(game, "revoke_token", token.pk))
        assert use_token(secret) == survivor


def test_an_eleventh_token_is_refused(game, gm, client):
    client.force_login(gm)
    answers = [client.post(page(game, "new_token"), {"name": number}) for number in range(11)]
    assert "Revoke one first" in answers[-1].text
    assert game.tokens.count() == 10


def test_a_new_password_revokes_tokens(game, gm, client):
    secret = make_token(game, gm, "Bot")
    gm.set_password("old")
    gm.save()
    client.force_login(gm)
    new = {"oldpassword": "old", "password1": "long ball game", "password2": "long ball game"}
    assert client.post(reverse("account_change_password"), new).status_code == 302
    assert use_token(secret) is None
