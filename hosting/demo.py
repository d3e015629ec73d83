"""A site to try: a game of each rule set in the middle of its second season."""

from collections.abc import Callable

from django.contrib.auth.models import User
from django.db import transaction

from clubs.seats import appoint
from engine.inputs import Size
from gamemaster.controls import start
from gamemaster.newgame import new_game
from gamemaster.run import play_open_session
from hosting.demo_community import add_community
from leagues.lock import locked
from leagues.models import Game

GM, MANAGER, RIVAL = "demo-gm", "demo-manager", "demo-rival"
# The rule set, name and size of each game, and the session of season 2 that it has open.
GAMES = (
    ("mswl", "Northern United League", Size(divisions=2, clubs=8), 4),
    ("manager", "The Coastal League", Size(divisions=2, clubs=6), 6),
)


def make_demo(passwords: dict[str, str], progress: Callable[[str], object]) -> None:
    """Make whatever is absent. Each game appears whole or not at all."""
    users = {name: _user(name, password) for name, password in passwords.items()}
    for rules, name, size, session in GAMES:
        if not Game.objects.filter(slug=f"demo-{rules}").exists():
            progress(f"Playing the first season of {name}…")
            _make_game(Game(slug=f"demo-{rules}", name=name, rules=rules), size, session, users)


def _user(name: str, password: str) -> User:
    return User.objects.filter(username=name).first() or User.objects.create_user(
        name, password=password, is_staff=name == GM
    )


@transaction.atomic
def _make_game(game: Game, size: Size, session: int, users: dict[str, User]) -> None:
    new_game(game, size, by=users[GM])
    with locked(game):
        while game.open_session.key < (2, session):
            play_open_session(game)
    # Clubs that play in the open session, so that there are orders to send.
    fixture = game.fixtures.filter(season=2, session=session, competition__division=1)[0]
    appoint(fixture.home, users[MANAGER], by=users[GM])
    appoint(fixture.away, users[RIVAL], by=users[GM])
    start(game, by=users[GM])
    add_community(game, users[GM], fixture)
