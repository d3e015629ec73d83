"""A form that is sent after its login has ended is kept, for its author alone."""

from io import BytesIO

import pytest
from django.conf import settings as django_settings
from django.contrib.sessions.models import Session
from django.test import Client

from tests.order_forms import FormFields
from tests.pages import page_url

PASSWORD = "a long password"
WORDS = "Would you take <b>500k</b>?"


@pytest.fixture
def rules():
    return "mswl"


class Browser(Client):
    def __init__(self):
        super().__init__(enforce_csrf_checks=True)

    def fields(self, address):
        return FormFields(self.get(address).text).values

    def log_in(self, user, then="/"):
        user.set_password(PASSWORD)
        user.save()
        typed = {"login": user.username, "password": PASSWORD, "next": then}
        return self.post("/accounts/login/", self.fields("/accounts/login/") | typed, follow=True)

    def expire_login(self):
        del self.cookies[django_settings.SESSION_COOKIE_NAME]


@pytest.fixture
def browser(club):
    browser = Browser()
    browser.log_in(club.manager)
    return browser


@pytest.fixture
def address(game, rival):
    return page_url("community:conversation", game, "bob")


@pytest.fixture
def message(browser, address):
    return browser.fields(address) | {"body": WORDS}


@pytest.mark.parametrize("ending", ["expired", "cookies cleared", "renewed in another tab"])
def test_a_form_waits_for_its_author_to_send_it(game, club, browser, address, message, ending):
    browser.expire_login()
    if ending == "cookies cleared":
        browser.cookies.clear()
    elif ending == "renewed in another tab":
        browser.log_in(club.manager)
    page = browser.post(address, message, follow=True)
    if ending != "renewed in another tab":
        assert page.redirect_chain == [("/accounts/login/?next=/unsent/", 302)]
        assert "500k" not in page.text
        page = browser.log_in(club.manager, "/unsent/")
    assert "take &lt;b&gt;500k" in page.text and f'action="{address}"' in page.text
    assert "Send it now" in page.text and "was not kept" not in page.text
    assert "has not been sent yet" in browser.get("/", follow=True).text
    assert not game.messages.exists()

    browser.post(address, FormFields(page.text).values)
    assert game.messages.get().body == WORDS
    assert "has not been sent yet" not in browser.get("/", follow=True).text


@pytest.mark.parametrize("sent_first", [True, False])
def test_nobody_else_sees_or_sends_it(game, gm, browser, address, message, sent_first):
    browser.expire_login()
    if sent_first:
        browser.post(address, message)
        page = browser.log_in(gm, "/unsent/")
    else:
        browser.log_in(gm)
        page = browser.post(address, message, follow=True)
    assert "filled in by someone else" in page.text
    assert "500k" not in page.text + browser.get(address).text + str(dict(browser.session))
    assert not game.messages.exists()


def test_it_can_be_discarded(game, club, browser, address, message):
    browser.expire_login()
    browser.post(address, message, headers={"Referer": f"http://testserver{address}"})
    token = FormFields(browser.log_in(club.manager, "/unsent/").text).values["csrfmiddlewaretoken"]
    response = browser.post("/unsent/", {"csrfmiddlewaretoken": token, "discard": address})
    assert response.url == f"http://testserver{address}"
    assert browser.get("/unsent/").url == "/"


@pytest.mark.parametrize(
    "change", [{"form_author": "1:made-up"}, {"password": "secret"}, {"body": "a" * 200_001}]
)
def test_no_password_huge_form_or_strangers_form_is_stored(browser, address, message, change):
    browser.expire_login()
    Session.objects.all().delete()
    assert browser.post(address, message | change).status_code == 302
    assert not Session.objects.exists()


def test_one_address_can_leave_twenty_forms_an_hour(address, message):
    Session.objects.all().delete()
    for _ in range(21):
        Client().post(address, message)
    assert Session.objects.count() == 20


def test_a_form_from_another_site_is_not_kept(browser, address, message):
    response = browser.post(address, message, headers={"Origin": "https://elsewhere.example"})
    assert response.status_code == 403
    assert "unsent_forms" not in browser.session


@pytest.mark.parametrize("header", [{"HX-Request": "true"}, {"X-Requested-With": "fetch"}])
def test_a_script_gets_a_401_and_never_the_login_page(browser, address, message, header):
    browser.expire_login()
    assert browser.post(address, message, headers=header).status_code == 401
    assert browser.get(address, headers=header).status_code == 401


def test_logging_out_from_an_old_tab_asks_for_no_login(browser, message):
    browser.expire_login()
    assert browser.post("/accounts/logout/", message).url == "/"


@pytest.mark.parametrize(
    ("configured", "cause"), [(False, "not been told its public address"), (True, "is set to")]
)
def test_a_login_through_an_unknown_address_names_the_setting(db, settings, configured, cause):
    settings.SITE_URL_CONFIGURED = configured
    browser = Browser()
    fields = browser.fields("/accounts/login/")
    page = browser.post("/accounts/login/", fields, headers={"Origin": "https://league.example"})
    assert page.status_code == 403 and "out of date" not in page.text
    assert all(words in page.text for words in (cause, "FARPOST_URL", "https://league.example"))


def test_the_author_is_told_that_a_file_was_not_kept(gm):
    browser, address = Browser(), "/admin/import/"
    browser.log_in(gm)
    fields = browser.fields(address) | {"archive": BytesIO(b"An archive")}
    browser.expire_login()
    browser.post(address, fields, HTTP_REFERER=address)
    page = browser.log_in(gm, "/unsent/").text
    assert f'was not kept. <a href="{address}">' in page and "Send it without the file" in page
