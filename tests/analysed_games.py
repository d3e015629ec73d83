"""Fixtures for tests that need odds and projections."""

import pytest

from analysis import match_odds
from engine.analysis import projection
from gamemaster.analysing import catch_up
from gamemaster.controls import advance
from matches import likelihood
from tests.games import play_once, play_to_league_matches


@pytest.fixture
def few_runs(monkeypatch):
    monkeypatch.setattr(match_odds, "RUNS", 200)
    monkeypatch.setattr(likelihood, "RUNS", 200)
    monkeypatch.setattr(projection, "SEASONS", 300)


@pytest.fixture
def rough_odds(few_runs, monkeypatch):
    """For the zine's tests, which need odds but not exact ones."""
    monkeypatch.setattr(match_odds, "RUNS", 25)
    monkeypatch.setattr(match_odds, "MIN_RUNS", 25)
    monkeypatch.setattr("zine.angles.matches.RUNS", 25)


@pytest.fixture
def analysed(game, few_runs):
    """A game with two league sessions played, and every turn analysed."""

    def step():
        for _ in range(2):
            play_to_league_matches(game)
            advance(game)
        catch_up(game)

    play_once(game, "analysed", step)
    return game
