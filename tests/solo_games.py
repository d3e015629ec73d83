"""Solo games, and a worker that takes Celery's tasks in order, as the one-process stack does."""

from collections import deque

import pytest

from engine.inputs import Size
from gamemaster import tasks
from gamemaster.solo import games
from tests.factories import UserFactory


class Worker:
    def __init__(self):
        self.queue = deque()

    def step(self):
        task, args = self.queue.popleft()
        task(*args)

    def drain(self):
        while self.queue:
            self.step()


@pytest.fixture
def worker(monkeypatch):
    worker = Worker()
    for task in (tasks.run_session, tasks.run_solo_session):
        monkeypatch.setattr(task, "delay", lambda *args, t=task: worker.queue.append((t, args)))
    return worker


@pytest.fixture
def start_solo(db, monkeypatch):
    monkeypatch.setattr(games, "SIZE", Size(divisions=1, clubs=4))

    def start(rules="mswl", user=None, draw="0" * 16):
        return games.start_solo_game(user or UserFactory(), rules, draw, 1)

    return start


@pytest.fixture
def solo(start_solo, rules):
    return start_solo(rules)


def fresh(game):
    return type(game).objects.get(pk=game.pk)
