import pytest

from tests.engine.manager.season.games import make, run


@pytest.fixture(scope="session")
def finished():
    """A full-sized season up to the awards, in which the lower number won every match."""
    return run(make(), 22)
