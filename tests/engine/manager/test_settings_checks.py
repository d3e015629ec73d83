from dataclasses import replace

import pytest

from engine.manager.rulebook import Settings, check_settings


def test_the_rulebooks_settings_pass():
    assert check_settings(Settings()) == []


@pytest.mark.parametrize(
    ("part", "name", "value"),
    [
        ("match", "minutes", 0),
        ("season", "group_size", 0),
        ("team", "morale_parts", 0),
        ("market", "clubs_for_each_lot", 0),
        ("market", "lot_positions", ()),
        ("market", "lot_skills", ()),
        ("market", "lot_cps", (5, 2)),
    ],
)
def test_a_bad_setting_is_named_by_its_whole_path(part, name, value):
    changed = replace(getattr(Settings(), part), **{name: value})
    problems = check_settings(Settings(**{part: changed}))
    assert [problem.field for problem in problems] == [f"{part}.{name}"]
