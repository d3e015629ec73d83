import pytest
from django.test import Client

from leagues.tokens import make_token


class Caller:
    """Calls one game's part of the API. SESSION in a path stands for the open session's."""

    def __init__(self, game, user=None):
        self.game = game
        self.token = user and make_token(game, user, "Tests")
        self.client = Client(headers={"Authorization": f"Bearer {self.token}"} if user else {})

    def url(self, path):
        now = self.game.open_session
        path = path.replace("SESSION", f"seasons/{now.season}/sessions/{now.number}")
        return f"/api/v1/games/{self.game.slug}/{path}"

    def get(self, path):
        return self.client.get(self.url(path))

    def post(self, path, body):
        return self.client.post(self.url(path), body, content_type="application/json")

    def rows(self, path):
        return self.get(path).json()["results"]


@pytest.fixture
def anyone(game):
    return Caller(game)


@pytest.fixture
def ann(club):
    return Caller(club.game, club.manager)


@pytest.fixture
def bob(rival):
    return Caller(rival.game, rival.manager)
