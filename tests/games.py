"""Small games for tests, and their people."""

from dataclasses import replace

import pytest
from django.utils import timezone

from auctions.state import load_state
from engine.rulebooks import RULEBOOKS
from gamemaster.controls import advance
from gamemaster.rulings.reopening import reopen_clubs
from gamemaster.rulings.reversal import take_back
from gamemaster.undo import last_played, undo
from leagues.models import Game
from matches.orders import latest_orders, send_orders
from tests.cached_steps import cached_step
from tests.factories import ClubFactory, GameFactory, UserFactory


def play_to_league_matches(game):
    """Play on until the open session has a match in Division 1, and return the first such."""
    while not (fixtures := open_fixtures(game).filter(competition__division=1)):
        advance(game)
    return fixtures[0]


def play_season(game):
    season = game.open_session.season
    while game.open_session.season == season:
        advance(game)


def undo_last(game):
    undo(game, last_played(game).pk)


def reopen(*clubs, bids=False):
    game = clubs[0].game
    numbers = [club.number for club in clubs]
    return reopen_clubs(game, game.open_session.key, numbers, "A slip", game.gms.first(), bids=bids)


def take_back_ruling(game, number):
    return take_back(game, game.open_session.key, number, "A mistake", game.gms.get())


def loser_of(fixture):
    """The club that did not win. After a draw, this is the home side."""
    return fixture.away if fixture.winner == fixture.home else fixture.home


def as_undone(state):
    """An undo restores all of a state except its counters, so that no number is given twice."""
    return replace(state, last_numbers={})


def open_fixtures(game):
    return game.fixtures.filter(season=game.open_session.season, session=game.open_session.number)


def suggested(club):
    game = club.game
    return game.rulebook.suggest_orders(load_state(game), club.number, game.open_session.number)


def send(club, orders=None, arrived=None):
    """Send the club's orders for the open session: the suggested ones, unless others are given."""
    club.game.refresh_from_db()
    session = club.game.sessions.last()
    vars(club.game)["open_session"] = session
    last = latest_orders(club, session.season, session.number)
    return send_orders(
        club,
        session.season,
        session.number,
        suggested(club) if orders is None else orders,
        by=club.manager,
        arrived=arrived or timezone.now(),
        replaces=last.number if last else 0,
    )


def play_once(game, name, step):
    """Take a fixture's step with `cached_step`, and reload the game, whose rows may differ."""
    cached_step(name, step)
    game.refresh_from_db()
    vars(game).pop("open_session", None)


@pytest.fixture(params=RULEBOOKS)
def rules(request):
    """Override this in a module or with parametrize to test one rule set."""
    return request.param


@pytest.fixture
def gm(db):
    # With one id in every test, since the rows that `cached_step` keeps refer to it.
    return UserFactory(username="gina", is_staff=True, id=10**6)


@pytest.fixture
def game(db, rules, gm):
    cached_step(rules, lambda: GameFactory(rules=rules, gm=gm))
    game = Game.objects.get(slug=rules)
    game.open_session = game.sessions.get()  # Read now, or tests of queries would count it.
    return game


@pytest.fixture
def fixture(game):
    """A league match in the open session."""
    play_once(game, "league matches", lambda: play_to_league_matches(game))
    return play_to_league_matches(game)


@pytest.fixture
def club(game, fixture):
    """The home side of `fixture`, managed by ann."""
    return ClubFactory(game=game, number=fixture.home.number, manager__username="ann")


@pytest.fixture
def rival(game, fixture):
    """The away side, managed by bob."""
    return ClubFactory(game=game, number=fixture.away.number, manager__username="bob")
