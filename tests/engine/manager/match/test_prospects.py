from math import hypot, sqrt
from statistics import fmean, stdev

import pytest

from engine.manager.match import odds
from engine.manager.match.lineup import AWAY, HOME
from engine.manager.match.prospects import prospects
from tests.engine.manager.match.sheets import RULEBOOK, SWEEPER, match, order, side, tactics

POINTS = {"for_win": 3, "for_draw": 1}
CHANGING = match(
    side(
        SWEEPER,
        team_conditionals=tactics(("T>=60 G>=1", "S"), ("G<=-1", "P")),
        player_conditionals=(order("T>=45", "MF1", on="subFW", plays="FW"),),
    ),
    side(prefix="x", tactic="L", GK1={"skill": 12}),
    settings=RULEBOOK,
)


@pytest.fixture(scope="module")
def samples():
    return [prospects(CHANGING, HOME, 200, seed, **POINTS) for seed in range(20)]


def test_taking_out_the_luck_leaves_the_odds_of_plain_matches(samples):
    plain = odds(CHANGING, 10_000, 99)
    # Three standard errors of the difference, with the luck-free error taken as half the plain.
    doubt = 3 * hypot(sqrt(0.25 / 10_000), sqrt(0.25 / 4000) / 2)
    assert fmean(each.win for each in samples) == pytest.approx(plain.home_win, abs=doubt)
    assert fmean(each.loss for each in samples) == pytest.approx(plain.away_win, abs=doubt)


def test_the_stated_error_is_the_scatter_between_seeds(samples):
    scatter = stdev(each.points for each in samples)
    assert scatter == pytest.approx(fmean(each.error for each in samples), rel=0.4)


def test_the_error_is_under_half_that_of_as_many_plain_matches(samples):
    # An open match's points have a standard deviation of about 1.3.
    assert fmean(each.error for each in samples) < 1.3 / sqrt(200) / 2


def test_one_sides_win_is_the_others_loss(samples):
    away = prospects(CHANGING, AWAY, 200, 0, **POINTS)
    assert (away.win, away.loss) == (samples[0].loss, samples[0].win)


def test_a_match_with_no_shots_is_a_certain_draw():
    quiet = prospects(match(), HOME, 5, 1, **POINTS)
    assert (quiet.win, quiet.loss, quiet.points, quiet.error) == (0, 0, 1, 0)
