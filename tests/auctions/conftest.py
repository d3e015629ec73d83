import pytest

from gamemaster.controls import pause
from tests.factories import ClubFactory
from tests.market import browser_of, clear_the_way, play_to_auction, set_balance


@pytest.fixture
def lots(game, club, rival):
    """The open auction's, in a paused game in which both managers have 1,000k."""
    pause(game)
    lots = play_to_auction(game)
    for each in (club, rival):
        set_balance(each, 1000)
    return lots


@pytest.fixture
def third(game, club, rival):
    """Another club, managed by cat."""
    third = game.clubs.filter(seat="computer").first()
    return ClubFactory(game=game, number=third.number, manager__username="cat")


@pytest.fixture
def traders(game, lots, club, rival, third):
    """Nobody is a rival or under an embargo, and each squad can lose or gain two players."""
    clear_the_way(game)
    for each in (club, rival, third):
        set_balance(each, 1000)


@pytest.fixture
def ann(club):
    return browser_of(club.manager)


@pytest.fixture
def bob(rival):
    return browser_of(rival.manager)
