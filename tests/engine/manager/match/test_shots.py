from collections import Counter
from itertools import accumulate
from random import Random

import pytest

from engine.manager.match import shots
from engine.manager.match.rolls import hazard, next_rolls
from tests.engine.manager.match.sheets import RULEBOOK

OUTFIELD = ("SW", "DF", "MF", "WG", "FW")


@pytest.mark.parametrize(
    ("offence", "gp", "defence", "chance"),
    [
        (150, 50, 100, 7 / 90),
        (75, 50, 100, 7 / 720),
        (40, 50, 100, 0),
        (51, 50, 0, 7 / 90),
        (200, 0, 2, 1),
    ],
)
def test_shot_chance(offence, gp, defence, chance):
    assert shots.shot_chance(offence, gp, defence, RULEBOOK) == pytest.approx(chance)


def test_table_26_shot_chance_reduction():
    factors = [shots.lead_factor(lead, RULEBOOK) for lead in (-5, *range(3, 12))]
    assert factors == [1, 1, 0.5, 0.25, 0.15, 0.1, 0.05, 0.01, 0, 0]


def test_table_30_offside():
    without = [shots.offside_chance(at, False, RULEBOOK) for at in OUTFIELD]
    assert without == [0.01, 0.01, 0.05, 0.12, 0.19]
    assert [shots.offside_chance(at, True, RULEBOOK) for at in OUTFIELD] == [0, 0, 0, 0, 0.05]


def test_table_31_on_target():
    chances = [shots.on_target_chance(at, 10, RULEBOOK) for at in OUTFIELD]
    assert chances == [0.35, 0.35, 0.45, 0.5, 0.55]


@pytest.mark.parametrize(
    ("keeper", "shooter", "chance"), [(20, 25, 0.5), (0, 30, 0.1), (30, 5, 0.9)]
)
def test_the_save_chance_stays_between_10_and_90(keeper, shooter, chance):
    assert shots.save_chance(keeper, shooter, RULEBOOK) == chance
    assert shots.penalty_save_chance(keeper, shooter, RULEBOOK) == chance / 2


def test_a_penalty_by_15_against_10_is_95_on_target_and_25_saved():
    assert shots.penalty_on_target_chance(15, RULEBOOK) == 0.95
    assert shots.penalty_save_chance(10, 15, RULEBOOK) == 0.25


@pytest.mark.parametrize("chances", [(0.02, 0, 0.1, 0.05), (0.5, 1, 0, 0.3)])
def test_skipping_ahead_brings_each_roll_up_independently_at_its_own_chance(chances):
    ends, random = list(accumulate(map(hazard, chances))), Random(1).random
    minutes, seen = 0, Counter()
    while minutes < 40_000:
        played, rolls = next_rolls(ends, 7, random)
        minutes += played
        seen.update(rolls)
        seen["both"] += 0 in rolls and 3 in rolls
    for roll, chance in (*enumerate(chances), ("both", chances[0] * chances[3])):
        error = (chance * (1 - chance) / minutes) ** 0.5
        assert seen[roll] / minutes == pytest.approx(chance, abs=4 * error)
