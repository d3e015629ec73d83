import pytest

from clubs.recruitment import invite, withdraw
from tests.factories import UserFactory
from tests.mail_server import wait_for_account_mail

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
def test_five_failed_logins_lock_the_account_by_either_name(client, ann, wrong, right):
    for _ in range(5):
        assert not logs_in(client, wrong, "wrong")
    assert not logs_in(client, right, "right")


def test_a_password_reset_ends_the_lock(client, ann, mail_server):
    for _ in range(5):
        logs_in(client, "Ann", "wrong")
    client.post("/accounts/password/reset/", {"email": ann.email})
    client.post(client.get(mail_server.link_to("ann")).url, SIGN_UP)
    client.logout()
    assert logs_in(client, "Ann", SIGN_UP["password1"])


@pytest.mark.parametrize("trouble", ["down", "hanging", "refusing"])
def test_mail_trouble_does_not_show_which_addresses_are_known(
    client, ann, mail_server, caplog, trouble
):
    mail_server.refusals[ann.email] = "554 5.7.1 Relay access denied"
    mail_server.stalls = trouble == "hanging"
    if trouble == "down":
        mail_server.close()
    for email in (ann.email, "nobody@example.org"):
        answer = client.post("/accounts/password/reset/", {"email": email})
        assert answer.url == "/accounts/password/reset/done/"
    if trouble == "hanging":
        assert "was not sent" not in caplog.text  # The page has not waited for the server.
    mail_server.stalls = False
    wait_for_account_mail()
    assert "was not sent" in caplog.text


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
