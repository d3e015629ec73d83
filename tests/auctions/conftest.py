import pytest

from gamemaster.controls import pause
from tests.cached_steps import cached_step
from tests.factories import ClubFactory, UserFactory
from tests.games import play_once
from tests.market import clear_the_way, play_to_auction, set_balance
from tests.pages import client_for


def managed_club(game, number, username, user_id):
    """Its rows are the same in every test, so that the sessions after it are played only once."""
    manager = UserFactory(username=username, id=user_id)
    cached_step(username, lambda: ClubFactory(game=game, number=number, manager=manager))
    return game.clubs.get(number=number)


@pytest.fixture
def club(game, fixture):
    return managed_club(game, fixture.home.number, "ann", 900_001)


@pytest.fixture
def rival(game, fixture):
    return managed_club(game, fixture.away.number, "bob", 900_002)


@pytest.fixture
def lots(game, club, rival):
    """The open auction's, in a paused game in which both managers have 1,000k."""

    def set_up():
        pause(game)
        play_to_auction(game)
        for each in (club, rival):
            set_balance(each, 1000)

    play_once(game, "an auction", set_up)
    return play_to_auction(game)


@pytest.fixture
def third(game, club, rival):
    """Another club, managed by cat."""
    return managed_club(game, game.clubs.filter(seat="computer").first().number, "cat", 900_003)


@pytest.fixture
def traders(game, lots, club, rival, third):
    """Nobody is a rival or under an embargo, and each squad can lose or gain two players."""

    def set_up():
        clear_the_way(game)
        for each in (club, rival, third):
            set_balance(each, 1000)

    play_once(game, "traders", set_up)


@pytest.fixture
def ann(club):
    return client_for(club.manager)


@pytest.fixture
def bob(rival):
    return client_for(rival.manager)
