"""The engine against a roll-by-roll reading of the rules, on awkward matches."""

from collections import Counter
from dataclasses import replace
from itertools import product
from math import sqrt
from random import Random

import pytest

from engine.manager.match import figures_by_tactic, odds
from engine.manager.match.terms import TACTIC_NAMES
from tests.engine.manager.match import literal
from tests.engine.manager.match.sheets import RULEBOOK, random_match


def deviations(match, literal_runs, engine_runs, seed):
    """How many standard errors apart the two are, on each figure."""
    random = Random(seed)
    sums, squares = Counter(), Counter()
    for _ in range(literal_runs):
        for end, counts in zip(("home", "away"), literal.play(match, random), strict=True):
            for name, count in counts.items():
                sums[end, name] += count
                squares[end, name] += count * count
    result = odds(match, engine_runs, seed)
    figures = {
        ("home", "win"): result.home_win,
        ("away", "win"): result.away_win,
        ("home", "shootout"): result.home_shootout_win,
    }
    for end, side in (("home", result.home), ("away", result.away)):
        figures |= {(end, name): mean for name, mean in (side.mean | side.scorers).items()}
    apart = {}
    for key, mean in figures.items():
        expected = sums[key] / literal_runs
        # Something rare may not have come up in the literal runs, which then show no spread.
        variance = max(squares[key] / literal_runs - expected**2, min(mean, 0.1), 4 / literal_runs)
        apart[key] = (mean - expected) / sqrt(variance * (1 / literal_runs + 1 / engine_runs))
    return apart


@pytest.mark.parametrize("seed", [0, 2, 3])
def test_results_are_distributed_as_if_every_die_were_rolled(seed):
    apart = deviations(random_match(seed), literal_runs=60, engine_runs=400, seed=seed)
    assert {key: value for key, value in apart.items() if abs(value) > 4.5} == {}


@pytest.mark.parametrize(("ours", "theirs"), list(product(TACTIC_NAMES, repeat=2)))
def test_kickoff_figures_agree_for_every_pair_of_tactics(ours, theirs):
    for number in range(6):
        match = random_match(f"{ours}{theirs}{number}")
        sides = replace(match.home, tactic=ours), replace(match.away, tactic=theirs)
        home, away = map(literal.Club, sides)
        if min(len(home.men), len(away.men)) < 7:
            continue
        literal.set_figures(match, home, away)
        figures = figures_by_tactic(
            sides[0], RULEBOOK, opponent=sides[1], at_home=True, neutral=match.neutral
        )[sides[0].tactic]
        assert (figures.gp, figures.defence, figures.offence) == pytest.approx(
            (home.gp, home.defence, home.offence), abs=1e-5
        )
