import pytest

from tests.access.requests import Caller
from tests.access.world import PEOPLE, World


@pytest.fixture
def world(db, rules, time_machine):
    return World(rules, time_machine)


@pytest.fixture
def callers(world, monkeypatch):
    # The test client would copy the context of every template of thousands of pages.
    monkeypatch.setattr("django.test.client.store_rendered_templates", lambda *a, **k: None)
    return {person: Caller(world, person) for person in PEOPLE}
