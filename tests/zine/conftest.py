import pytest


@pytest.fixture(autouse=True)
def _few_runs(monkeypatch):
    """These tests need odds, but not exact ones."""
    for name in (
        "analysis.match_odds.RUNS",
        "analysis.match_odds.MIN_RUNS",
        "zine.angles.matches.RUNS",
    ):
        monkeypatch.setattr(name, 25)
    monkeypatch.setattr("engine.analysis.projection.SEASONS", 300)
