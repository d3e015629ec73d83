import pytest

from engine.problems import Refused
from engine.rulebooks import RULEBOOKS
from engine.setting_paths import replace_settings, settings_by_path
from leagues.documents import from_data, to_data


@pytest.mark.parametrize(
    ("rules", "path", "name", "unit", "limits", "default"),
    [
        ("mswl", "squad.starting_cash", "Squads, A new club's cash (k)", "k", (0, 100_000), 500),
        (
            "mswl",
            "market.lot_types.1.1",
            "Auctions, Chance of each type of lot (out of their total), Sw",
            "out of their total",
            (0, 100),
            6,
        ),
        (
            "manager",
            "season.league_cup.cps",
            "Prizes, from the winner down, League Cup (CPs)",
            "CPs",
            (0, 1000),
            (4, 2, 1),
        ),
    ],
)
def test_a_setting_is_described_by_its_field(rules, path, name, unit, limits, default):
    setting = settings_by_path(RULEBOOKS[rules].Settings)[path]
    assert (str(setting), setting.unit, setting.limits) == (name, unit, limits)
    assert setting.default == default


def test_every_setting_has_a_heading_and_a_name_of_its_own(rules):
    settings = settings_by_path(RULEBOOKS[rules].Settings).values()
    assert all(setting.heading and setting.label for setting in settings)
    assert len(set(map(str, settings))) == len(settings)


def test_each_default_is_in_its_range_and_the_rules_check_that_range(rules):
    rulebook = RULEBOOKS[rules]
    for path, setting in settings_by_path(rulebook.Settings).items():
        if setting.is_switch:
            continue
        low, high = setting.limits
        is_row = isinstance(setting.default, tuple)
        row = setting.default if is_row else (setting.default,)
        assert low <= min(row) <= max(row) <= high, path
        for bad in (low - 1, high + 1):
            value = (bad, *row[1:]) if is_row else bad
            problems = rulebook.check_settings(replace_settings(rulebook.Settings(), {path: value}))
            assert any(setting.keys[1] in each.field for each in problems), path


def test_every_setting_can_be_replaced_and_stored_without_touching_the_original(rules):
    kind = RULEBOOKS[rules].Settings
    original, settings = kind(), settings_by_path(kind)
    stored = to_data(original)
    values = {
        path: (777,) * len(setting.default) if isinstance(setting.default, tuple) else 777
        for path, setting in settings.items()
    }
    values |= {path: True for path, setting in settings.items() if setting.is_switch}
    changed = from_data(kind, to_data(replace_settings(original, values)))
    assert {path: setting.read(changed) for path, setting in settings.items()} == values
    assert to_data(original) == to_data(kind()) == stored


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("squad.gps", 30, "no such setting"),
        ("match.players", 12, "no such setting that a GM can change"),
        ("optional.rivals", 1, "on or off"),
        ("squad.gpps", 1.5, "whole numbers"),
        ("squad.gpps", (1, 2), "one number"),
        ("money.session_income", 95, "a row"),
        ("money.fa_cup_prizes", (1, 2), "as many numbers"),
    ],
)
def test_an_unknown_path_or_a_value_of_the_wrong_type_is_refused(path, value, message):
    with pytest.raises(Refused, match=f"{path}: .*{message}"):
        replace_settings(RULEBOOKS["mswl"].Settings(), {path: value})
