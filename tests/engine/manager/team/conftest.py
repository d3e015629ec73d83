import pytest

from tests.engine.manager.team.ground import ground


@pytest.fixture
def game():
    return ground()


@pytest.fixture
def club(game):
    return game.clubs[1]
