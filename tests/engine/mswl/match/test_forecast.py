import json
from math import sqrt

import pytest
from pytest import approx

from engine.mswl.match import odds
from engine.problems import Refused
from tests.engine.mswl.match.sheets import CASES, case, match

EXPECTED = json.loads((CASES / "expected.json").read_text())
RUNS = 5000


def within_sampling_error(value, sd):
    """Four and a half standard errors, and a few events more for the very rare."""
    return approx(value, abs=4.5 * sd / sqrt(RUNS) + 3 / RUNS)


@pytest.mark.parametrize("name", [name for name in EXPECTED if name.startswith("mswl")])
def test_the_example_matches_give_their_expected_figures(name):
    expected, result = EXPECTED[name], odds(case(name), RUNS, 1)
    for key in ("home_win", "draw", "away_win", "home_shootout_win"):
        share = expected[key]
        assert getattr(result, key) == within_sampling_error(share, sqrt(share * (1 - share)))
    for side, figures in ((result.home, expected["home"]), (result.away, expected["away"])):
        assert side.kickoff == figures["kickoff"]
        assert side.mean == {
            key: within_sampling_error(mean, figures["sd"][key])
            for key, mean in figures["mean"].items()
        }
        assert side.scorers == {
            player: within_sampling_error(mean, sqrt(mean))
            for player, mean in figures["scorers"].items()
        }


def test_odds_need_at_least_one_run():
    with pytest.raises(Refused, match="runs"):
        odds(match(), 0, 1)
