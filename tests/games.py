"""Small games for tests, and their people."""

import pytest
from django.utils import timezone

from auctions.state import load_state
from clubs.seats import appoint
from engine.inputs import Size
from engine.rulebooks import RULEBOOKS
from gamemaster.controls import advance, start
from gamemaster.newgame import new_game
from leagues.models import Game
from matches.orders import latest_orders, send_orders
from tests.shortcuts import once

SMALL = Size(divisions=1, clubs=4)


def make_game(rules, slug=None, size=SMALL, gm=None, seed="1"):
    """A started game of computer clubs, with its first session open."""
    slug = slug or rules
    game = new_game(Game(slug=slug, name=slug.title(), rules=rules, test_seed=seed), size, by=gm)
    start(game)
    return game


def play_to_league_matches(game):
    """Play on until the open session has a match in Division 1, and return the first such."""
    while not (fixtures := open_fixtures(game).filter(competition__division=1)):
        advance(game)
    return fixtures[0]


def play_season(game):
    season = game.open_session.season
    while game.open_session.season == season:
        advance(game)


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


@pytest.fixture(params=RULEBOOKS)
def rules(request):
    """Override this in a module or with parametrize to test one rule set."""
    return request.param


@pytest.fixture
def gm(django_user_model):
    # With one id in every test, since the rows that `once` keeps refer to it.
    return django_user_model.objects.create_user(
        "gina", "gina@example.org", is_staff=True, id=10**6
    )


@pytest.fixture
def game(db, rules, gm):
    once(rules, lambda: make_game(rules, gm=gm))
    game = Game.objects.get(slug=rules)
    game.open_session = game.sessions.get()  # Read now, or tests of queries would count it.
    return game


@pytest.fixture
def fixture(game):
    """A league match in the open session."""
    once("league matches", lambda: play_to_league_matches(game))
    game.refresh_from_db()
    vars(game).pop("open_session", None)
    return play_to_league_matches(game)


@pytest.fixture
def club(game, fixture, django_user_model):
    """The home side of `fixture`, managed by ann."""
    club = game.clubs.get(pk=fixture.home_id)
    appoint(club, django_user_model.objects.create_user("ann", "ann@example.org"))
    club.game = game
    return club


@pytest.fixture
def rival(game, fixture, django_user_model):
    """The away side, managed by bob."""
    club = game.clubs.get(pk=fixture.away_id)
    appoint(club, django_user_model.objects.create_user("bob", "bob@example.org"))
    club.game = game
    return club
