import pytest
from django.contrib.auth.models import User
from django.test import Client

from clubs.recruitment import invite
from gamemaster.accounts import set_open_sign_up
from tests.factories import UserFactory
from tests.pages import client_for, page_url

PASSWORD = "nine tall goalposts"


def sign_up(name, address="10.0.0.1", client=None, password=PASSWORD):
    fields = {"username": name, "email": f"{name}@example.org"}
    fields |= {"password1": password, "password2": password}
    (client or Client()).post("/accounts/signup/", fields, REMOTE_ADDR=address)
    return User.objects.filter(username=name, is_staff=False).exists()


def test_sign_up_is_closed_until_the_owner_opens_it(db):
    owner = client_for(UserFactory(owner=True))
    assert not sign_up("ann")
    owner.post("/admin/sign-up/", {"is_open": "on"})
    assert "Create your account" in Client().get("/accounts/login/").text
    assert sign_up("ann")
    owner.post("/admin/sign-up/", {})
    assert not sign_up("bob")


def test_one_address_makes_five_accounts_in_an_hour_and_mistakes_are_not_counted(db):
    set_open_sign_up(True)
    assert not sign_up("weak", password="short")
    assert [sign_up(f"new{number}") for number in range(6)] == [True] * 5 + [False]
    assert sign_up("elsewhere", "10.0.0.2")


@pytest.mark.parametrize("rules", ["mswl"])
def test_the_sites_limit_never_stops_an_invited_manager(game, gm):
    set_open_sign_up(True)
    UserFactory.create_batch(59)  # The GM is the sixtieth.
    assert not sign_up("stranger")
    invited = Client()
    invited.get(page_url("join", game, invite(game, None, 1, "", gm).token))
    assert sign_up("friend", client=invited)
