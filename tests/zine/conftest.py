import pytest


@pytest.fixture(autouse=True)
def _rough_odds(rough_odds):
    """Every test of the zine analyses a game first."""
