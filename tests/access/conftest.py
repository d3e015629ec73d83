import pytest

from tests.access.game_with_secrets import PEOPLE, GameWithSecrets
from tests.access.requests import Caller


@pytest.fixture
def scenario(db, rules, time_machine):
    return GameWithSecrets(rules, time_machine)


@pytest.fixture
def callers(scenario, monkeypatch):
    # The test client would copy the context of every template of thousands of pages.
    monkeypatch.setattr("django.test.client.store_rendered_templates", lambda *a, **k: None)
    return {person: Caller(scenario, person) for person in PEOPLE}
