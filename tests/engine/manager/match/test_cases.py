"""The sample match files against their expected figures."""

import json
from math import sqrt
from pathlib import Path

import pytest
from pydantic import TypeAdapter, ValidationError

from engine.manager.match import Match, MatchSettings, check_match, odds

CASES = Path(__file__).parents[3] / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text())
RUNS = 2000


@pytest.mark.parametrize("name", [name for name in EXPECTED if name.startswith("manager")])
def test_a_sample_file_gives_its_expected_odds(name):
    match = TypeAdapter(Match).validate_json((CASES / name).read_text())
    expected, result = EXPECTED[name], odds(match, RUNS, seed=1)
    tolerance = 4.5 * sqrt(1 / RUNS + 1 / expected["runs"])

    assert check_match(match) == []
    for key in ("home_win", "draw", "away_win", "home_shootout_win"):
        spread = sqrt(expected[key] * (1 - expected[key]))
        assert getattr(result, key) == pytest.approx(expected[key], abs=spread * tolerance)
    for ours, theirs in ((result.home, expected["home"]), (result.away, expected["away"])):
        assert ours.kickoff == theirs["kickoff"]
        assert ours.scorers.keys() == theirs["scorers"].keys()
        for key, mean in theirs["mean"].items():
            assert ours.mean[key] == pytest.approx(mean, abs=theirs["sd"][key] * tolerance), key
        for key, mean in theirs["scorers"].items():
            assert ours.scorers[key] == pytest.approx(mean, abs=sqrt(mean + 0.002) * tolerance), key


def test_settings_come_back_from_json_unchanged():
    adapter = TypeAdapter(MatchSettings)
    assert adapter.validate_json(adapter.dump_json(MatchSettings())) == MatchSettings()


def test_a_misspelt_key_is_refused():
    text = (CASES / "manager-plain.json").read_text().replace('"otf"', '"oft"')
    with pytest.raises(ValidationError, match="oft"):
        TypeAdapter(Match).validate_json(text)
