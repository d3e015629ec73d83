import pytest
from allauth.account.models import EmailAddress

from tests.factories import UserFactory

PAGE = "/accounts/email/"


@pytest.fixture
def ann(client, db):
    user = UserFactory(username="ann")
    EmailAddress.objects.create(user=user, email=user.email, primary=True)
    client.force_login(user)
    return user


def addresses(user):
    """The one in use, and all that the account has."""
    user.refresh_from_db()
    return user.email, sorted(user.emailaddress_set.values_list("email", flat=True))


def test_with_no_mail_the_address_changes_at_once_and_no_mail_is_promised(client, ann):
    page = client.post(PAGE, {"email": " New@example.org "}, follow=True).text
    assert "Your address is now new@example.org" in page and "doesn’t send mail" in page
    assert addresses(ann) == ("new@example.org", ["new@example.org"])


@pytest.mark.parametrize("has_mail", [False, True])
def test_another_accounts_address_is_refused(client, ann, db, settings, has_mail):
    settings.MAIL_CONFIGURED = has_mail
    UserFactory(username="bob")
    assert "Another account has" in client.post(PAGE, {"email": "BOB@example.org"}).text
    assert addresses(ann) == ("ann@example.org", ["ann@example.org"])


def test_with_mail_an_address_is_used_only_once_it_is_confirmed(client, ann, mail_server):
    client.post(PAGE, {"email": "new@example.org"})
    client.post(PAGE, {"email": "new@example.org", "action_primary": ""})
    assert addresses(ann)[0] == "ann@example.org"
    client.post(mail_server.link_to("new"))
    assert addresses(ann) == ("new@example.org", ["new@example.org"])
    assert len(mail_server.received) == 1


@pytest.mark.parametrize("then", [{"action_remove": ""}, {"email": "other@example.org"}])
def test_a_link_dies_when_the_change_is_cancelled_or_replaced(client, ann, mail_server, then):
    client.post(PAGE, {"email": "typo@example.org"})
    link = mail_server.link_to("typo")
    client.post(PAGE, then)
    assert client.post(link).status_code == 404
    assert addresses(ann)[0] == "ann@example.org"
