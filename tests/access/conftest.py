import pytest

from tests.access.knocking import Caller
from tests.access.world import PEOPLE, World


@pytest.fixture
def world(db, rules, time_machine):
    return World(rules, time_machine)


@pytest.fixture
def callers(world):
    return {person: Caller(world, person) for person in PEOPLE}
