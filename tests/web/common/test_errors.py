import pytest
from django.db import OperationalError
from django.test import Client
from django.urls import reverse

from tests.order_forms import Tab
from web.desk.orders import order_form

pytestmark = pytest.mark.parametrize("rules", ["mswl"])


def raising(error):
    def fail(*arguments, **options):
        raise error

    return fail


@pytest.mark.parametrize(("error", "status"), [(OperationalError, 503), (ZeroDivisionError, 500)])
def test_a_fault_hands_back_the_form_to_be_sent_again(club, monkeypatch, error, status):
    tab = Tab(club).set(None, note='"><b>')
    typed = tab.values | {"do": ["send"]}
    tab.client.raise_request_exception = False
    with monkeypatch.context() as patch:
        patch.setattr(order_form, "send_checked_orders", raising(error))
        tab.press("send")
    assert tab.response.status_code == status
    assert "no-store" in tab.response.headers["Cache-Control"]
    assert tab.values == typed
    assert tab.send().lineups


def test_a_forged_form_is_given_no_token(game, monkeypatch):
    first_query = "web.private_games.PrivateGamesMiddleware.process_view"
    monkeypatch.setattr(first_query, raising(OperationalError))
    page = Client(raise_request_exception=False).post(
        reverse("community:wall", args=[game.slug]), {"body": "Hello"}
    )
    assert "Send it again" in page.text
    assert "csrfmiddlewaretoken" not in page.text


def test_a_password_is_never_handed_back(game, monkeypatch):
    monkeypatch.setattr(
        "web.accounts.login_form.LabelledLoginForm.clean", raising(OperationalError)
    )
    page = Client(raise_request_exception=False).post(
        reverse("account_login"), {"login": "gina", "password": "open sesame"}
    )
    assert page.status_code == 503
    assert "open sesame" not in page.text
