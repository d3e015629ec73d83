"""Solo games, and a worker that takes Celery's tasks in order, as `farpost serve` does."""

import pytest
from celery import current_app

from engine.inputs import Size
from engine.rulebooks import RULEBOOKS
from gamemaster.newgame import found
from gamemaster.solo import games
from hosting.embedded_workers import SESSION_QUEUES
from hosting.task_process import take_calls
from tests.factories import UserFactory


class Worker:
    """The worker of `farpost serve` that plays sessions, one task at a time."""

    def step(self):
        if call := next(take_calls(SESSION_QUEUES), None):
            current_app.tasks[call.task](*call.args, **call.kwargs)
        return call

    def drain(self):
        while self.step():
            pass


@pytest.fixture
def worker():
    list(take_calls(SESSION_QUEUES))  # What other tests have left.
    return Worker()


@pytest.fixture
def start_solo(db, monkeypatch):
    """Small games, which are the same in every test run."""

    def offered_game(user, rules, draw):
        return RULEBOOKS[rules].new_game(games.SIZE, draw)

    def found_as_test_game(game, state):
        game.test_seed = "solo"
        return found(game, state)

    monkeypatch.setattr(games, "SIZE", Size(divisions=1, clubs=4))
    monkeypatch.setattr(games, "offered_game", offered_game)
    monkeypatch.setattr(games, "found", found_as_test_game)

    def start(rules="mswl", user=None, draw="0" * 16):
        return games.start_solo_game(user or UserFactory(), rules, draw, 1)

    return start


@pytest.fixture
def solo(start_solo, rules):
    return start_solo(rules)


def fresh(game):
    return type(game).objects.get(pk=game.pk)
