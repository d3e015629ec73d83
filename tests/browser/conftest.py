"""Chromium on a live server. docs/pages.md shows how to use the `site` fixture."""

import re
import shutil
from functools import cached_property
from pathlib import Path

import pytest
from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from django.conf import settings
from django.test import Client
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=20_000)

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}
BROKEN_WORDS = Path(__file__).with_name("broken_words.js").read_text("utf-8")

# No rule that is on reads the style sheets' source. The other results are slow to pass to Python.
RUN_AXE = """axe.run({resultTypes: ["violations"], preload: {assets: ["media"]}})
    .then(({violations}) => ({violations}))"""


class Site:
    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.errors = []
        # Chromium reports breaches of the content security policy as console errors.
        page.on("console", self._note_error)
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    @cached_property
    def _devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def _note_error(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")

    def expect_status(self, status):
        """Forgive the console error that a page with this status causes, which must be there."""
        expected = [error for error in self.errors if re.search(f"status of {status}", error)]
        assert expected
        self.errors.remove(expected[0])
        # htmx reports it a second time.
        self.errors = [error for error in self.errors if f"Error Code {status}" not in error]

    def visit(self, path):
        return self.page.goto(self.url + path)

    def log_in(self, user, password=None):
        """Through the form if given a password, and otherwise by planting a session."""
        if password:
            self.visit("/accounts/login/")
            self.page.fill("[name=login]", user.get_username())
            self.page.fill("[name=password]", password)
            self.page.get_by_role("button", name="Log in").click()
            self.page.get_by_role("button", name="Log out").wait_for()
            return
        client = Client()
        client.force_login(user)
        name = settings.SESSION_COOKIE_NAME
        cookie = {"name": name, "value": client.cookies[name].value, "url": self.url}
        self.page.context.add_cookies([cookie])

    def expire_login(self):
        self.page.context.clear_cookies(name=settings.SESSION_COOKIE_NAME)

    def confirm(self, button, *, agree=True):
        """Press a button that has `data-confirm`, answer it, and return its question."""
        asked = []

        def answer(dialog):
            asked.append(dialog.message)
            dialog.accept() if agree else dialog.dismiss()

        self.page.once("dialog", answer)
        button.click()
        return asked[0]

    def phone(self):
        self.page.set_viewport_size(PHONE)

    def desktop(self):
        self.page.set_viewport_size(DESKTOP)

    def assert_accessible(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE_SCRIPT)
        results = AxeResults(self.page.evaluate(RUN_AXE))
        assert results.violations_count == 0, results.generate_report()

    def assert_no_overflow(self):
        root = "document.documentElement"
        excess = self.page.evaluate(f"{root}.scrollWidth - {root}.clientWidth")
        assert excess <= 0, f"{self.page.url} is {excess} px too wide"

    def text_size(self, pixels):
        """Set the size in the browser's own settings, where 16 is usual."""
        self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})

    def assert_whole_words(self):
        """The open page fits a phone and breaks no word, up to twice the usual text size."""
        self.phone()
        for pixels in (21, 26, 32, 16):
            self.text_size(pixels)
            assert self.page.evaluate(BROKEN_WORDS) == [], f"{self.page.url} at {pixels} px"
            self.assert_no_overflow()

    def check(self):
        """The open page fits and passes axe: dark on a desktop, then light on a phone."""
        for resize, scheme in ((self.desktop, "dark"), (self.phone, "light")):
            resize()
            self.page.emulate_media(color_scheme=scheme)
            self.assert_no_overflow()
            self.assert_accessible()


# Playwright keeps an event loop running, which Django takes for async code. Stopping it after
# each module keeps the loop, and the setting that allows it, away from other tests.
@pytest.fixture(scope="module")
def chromium():
    # The first needs half the CPU of the others.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        pytest.skip("Chromium is not on PATH")
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@pytest.fixture
def site(chromium, live_server, transactional_db):
    # Without motion, axe never measures a colour half-way through a transition.
    context = chromium.new_context(viewport=PHONE, reduced_motion="reduce", timezone_id="UTC")
    site = Site(context.new_page(), live_server.url)
    yield site
    context.close()
    assert not site.errors
