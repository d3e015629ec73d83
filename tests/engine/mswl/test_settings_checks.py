from dataclasses import asdict, replace

import pytest

from engine.dice import Dice
from engine.inputs import Inputs
from engine.mswl.rulebook import Settings, audit, check_settings, resolve
from tests.engine.mswl.games import at


def changed(settings, path, value):
    part, name = path.split(".")
    return replace(settings, **{part: replace(getattr(settings, part), **{name: value})})


def test_the_rulebooks_settings_pass():
    assert check_settings(Settings()) == []


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("discipline.dps_per_ban", 0),
        ("fitness.lowest_fit", -3),
        ("money.session_income", (95, 80, 65)),
        ("money.tax_bands", ((0, 101),)),
        ("market.lot_ages", (0,) * 5),
        ("market.lot_lowest_skills", (4, 8, 15, 10, 9)),
        ("match.penalty_max", 100),
    ],
)
def test_a_setting_that_would_stop_a_run_is_named(path, value):
    assert [problem.field for problem in check_settings(changed(Settings(), path, value))] == [path]


def test_a_bad_number_in_a_table_is_named_by_its_place():
    settings = changed(Settings(), "money.league_prizes", ((500,), (300, -1), (200,), (100,)))
    assert [problem.field for problem in check_settings(settings)] == ["money.league_prizes.1.1"]


@pytest.mark.parametrize("seed", range(6))
def test_any_settings_that_pass_play_a_season(seed):
    dice, settings = Dice(seed), Settings()
    for part, values in asdict(settings).items():
        for name, value in values.items():
            if isinstance(value, int) and dice.chance(0.4):
                trial = changed(settings, f"{part}.{name}", dice.pick((0, 1, value - 2, value * 2)))
                settings = settings if check_settings(trial) else trial
    game = at(13, seat="computer")[0]
    for session in range(14):
        game = resolve(game, Inputs(next_settings=settings), str(session))
    assert (game.season, audit(game)) == (3, [])
