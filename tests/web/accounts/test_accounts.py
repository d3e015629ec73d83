from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from clubs.recruitment import invite, withdraw
from gamemaster.accounts import owner_token, set_open_sign_up
from messaging.models import AccountMail
from messaging.outbox import any_server_trouble, is_any_due, send_due
from tests.factories import UserFactory

pytestmark = pytest.mark.django_db
SIGN_UP = {
    "username": "bea",
    "email": "bea@example.org",
    "password1": "a long way to goal",
    "password2": "a long way to goal",
}


@pytest.fixture
def ann(django_user_model):
    return UserFactory(username="Ann", email="ann@example.org", password="right")


def logs_in(client, login, password):
    client.post("/accounts/login/", {"login": login, "password": password})
    return "_auth_user_id" in client.session


@pytest.mark.parametrize("login", ["Ann", "ann ", "ann@example.org", " Ann@Example.org"])
def test_login_takes_username_or_email_as_typed(client, ann, login):
    assert logs_in(client, login, "right")


@pytest.mark.parametrize(
    ("wrong", "right"), [("Ann", "Ann"), ("ann", "ann@example.org"), ("ANN@example.org", "Ann")]
)
def test_five_failed_logins_stop_that_address_by_either_name(client, ann, wrong, right):
    for _ in range(5):
        assert not logs_in(client, wrong, "wrong")
    assert not logs_in(client, right, "right")


def guess(login, addresses, times=5):
    for address in addresses:
        for _ in range(times):
            logs_in(Client(REMOTE_ADDR=address), login, "wrong")


def test_a_rival_who_keeps_guessing_does_not_lock_the_owner_out(client, ann):
    guess("Ann", ["192.0.2.1"], times=25)
    assert not logs_in(Client(REMOTE_ADDR="192.0.2.1"), "Ann", "right")
    assert logs_in(client, "Ann", "right")


def test_guesses_from_many_addresses_stop_every_browser_but_the_owners(client, ann):
    bobs = Client()
    assert logs_in(bobs, UserFactory(username="bob", password="his").username, "his")
    assert logs_in(client, "Ann", "right")
    for browser in client, bobs:
        browser.post("/accounts/logout/")
    (his_cookie,) = (each.value for name, each in bobs.cookies.items() if "browser" in name)
    bobs.cookies[f"known_browser_{ann.pk}"] = his_cookie

    guess("Ann", ["127.0.0.1", "192.0.2.1", "192.0.2.2", "192.0.2.3"])
    guess("bob", ["127.0.0.1"])  # That makes ten from the owner's own address.

    assert not logs_in(Client(REMOTE_ADDR="192.0.2.9"), "Ann", "right")
    assert not logs_in(bobs, "Ann", "right")
    assert logs_in(client, "ann@example.org", "right")


def test_a_known_browser_has_five_guesses_too(client, ann):
    assert logs_in(client, "Ann", "right")
    client.post("/accounts/logout/")
    for _ in range(5):
        logs_in(client, "Ann", "wrong")
    assert not logs_in(client, "Ann", "right")


def test_a_new_password_makes_every_browser_unknown(client, ann):
    assert logs_in(client, "Ann", "right")
    client.post("/accounts/logout/")
    ann.set_password("newer")
    ann.save()
    guess("Ann", ["127.0.0.1"])
    assert not logs_in(client, "Ann", "newer")


@pytest.mark.parametrize("page", ["owner's link", "sign-up", "new password"])
def test_the_browser_in_which_a_password_was_chosen_is_known(client, page):
    if page == "owner's link":
        client.post(f"/setup/{owner_token()}/", SIGN_UP)
    elif page == "sign-up":
        set_open_sign_up(True)
        client.post("/accounts/signup/", SIGN_UP)
    else:
        assert logs_in(client, UserFactory(username="bea", password="old").username, "old")
        client.post("/accounts/password/change/", SIGN_UP | {"oldpassword": "old"})
    client.post("/accounts/logout/")
    guess("bea", ["127.0.0.1"])
    assert not logs_in(Client(), "bea", SIGN_UP["password1"])
    assert logs_in(client, "bea", SIGN_UP["password1"])


def test_a_password_reset_ends_the_lock(client, ann, mail_server):
    for _ in range(5):
        logs_in(client, "Ann", "wrong")
    client.post("/accounts/password/reset/", {"email": ann.email})
    client.post(client.get(mail_server.link_to("ann")).url, SIGN_UP)
    client.logout()
    assert logs_in(client, "Ann", SIGN_UP["password1"])


def send_later():
    AccountMail.objects.update(due_at=timezone.now() - timedelta(seconds=1))
    assert is_any_due()
    send_due()


@pytest.mark.parametrize("trouble", ["down", "451 4.7.1 Greylisted", "554 5.7.1 No relay"])
def test_a_reset_link_arrives_once_after_mail_trouble(client, ann, mail_server, trouble):
    mail_server.refusals[ann.email] = trouble
    if trouble == "down":
        mail_server.close()
    for email in (ann.email, ann.email, "nobody@example.org"):
        answer = client.post("/accounts/password/reset/", {"email": email})
        assert answer.url == "/accounts/password/reset/done/"
        send_due()
    assert not mail_server.received
    assert bool(any_server_trouble()) == ("Greylisted" not in trouble)
    stored = str(list(AccountMail.objects.values()))

    mail_server.refusals.clear()
    if trouble == "down":
        mail_server.open()
    send_later()

    link = mail_server.link_to("ann")
    assert len(mail_server.received) == 1 and link.split("/")[-2] not in stored
    client.post(client.get(link).url, SIGN_UP)
    assert logs_in(Client(), "Ann", SIGN_UP["password1"])


def test_reset_mail_names_the_site_and_not_its_machine(client, ann, mail_server, settings):
    settings.SITE_URL = "https://league.example.org"
    client.post("/accounts/password/reset/", {"email": ann.email})
    assert mail_server.link_to("ann").startswith("https://league.example.org/accounts/")
    assert mail_server.received[0]["Message-ID"].endswith("@league.example.org>")


def test_a_site_with_no_mail_server_keeps_no_request_for_a_reset(client, ann):
    assert client.post("/accounts/password/reset/", {"email": ann.email}).status_code == 302
    assert not AccountMail.objects.exists()


@pytest.mark.parametrize("since", ["a login", "a new address", "a new password"])
def test_a_waiting_reset_is_dropped_when_its_link_would_have_died(client, ann, mail_server, since):
    client.force_login(ann)
    Client().post("/accounts/password/reset/", {"email": ann.email})
    if since == "a login":
        assert logs_in(Client(), "Ann", "right")
    elif since == "a new address":
        ann.emailaddress_set.all().delete()
        type(ann).objects.update(email="new@example.org")
    else:
        client.post("/accounts/password/change/", SIGN_UP | {"oldpassword": "right"})
    send_due()
    assert not mail_server.received and not is_any_due()


def test_admin_login_goes_through_the_throttled_form(client, admin_user):
    response = client.post("/admin/login/", {"username": "admin", "password": "password"})
    assert response.url.startswith("/accounts/login/")
    assert "_auth_user_id" not in client.session


def test_sign_up_is_closed_to_a_passer_by(client, django_user_model):
    assert "by invitation" in client.post("/accounts/signup/", SIGN_UP).text
    assert not django_user_model.objects.exists()


@pytest.mark.parametrize("rules", ["mswl"])
@pytest.mark.parametrize("withdrawn", [False, True])
def test_an_invitation_opens_sign_up_while_it_lasts(client, game, gm, withdrawn, django_user_model):
    invitation = invite(game, None, 1, "", gm)
    client.get(invitation.get_absolute_url())
    if withdrawn:
        withdraw(invitation, gm)
    client.post("/accounts/signup/", SIGN_UP)
    assert django_user_model.objects.filter(username="bea").exists() != withdrawn


def test_password_reset_promises_no_mail_that_cannot_be_sent(client):
    assert "doesn’t send mail" in client.get("/accounts/password/reset/").text


@pytest.mark.parametrize("rules", ["mswl"])
def test_the_login_page_offers_sign_up_only_to_someone_invited(client, game, gm):
    assert "Create your account" not in client.get("/accounts/login/").text
    client.get(invite(game, None, 1, "", gm).get_absolute_url())
    assert "Create your account" in client.get("/accounts/login/").text
