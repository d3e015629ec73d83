import pytest

from hosting.environment import inbox_settings
from tests.access.game_with_secrets import PEOPLE, GameWithSecrets
from tests.access.requests import Caller


@pytest.fixture
def scenario(db, rules, time_machine, settings):
    settings.INBOX = inbox_settings("imaps://orders@example.org:password@mail.invalid", "")
    return GameWithSecrets(rules, time_machine)


@pytest.fixture
def callers(scenario, monkeypatch):
    # The test client would copy the context of every template of thousands of pages.
    monkeypatch.setattr("django.test.client.store_rendered_templates", lambda *a, **k: None)
    return {person: Caller(scenario, person) for person in PEOPLE}
