from dataclasses import fields

import pytest

from engine.inputs import Inputs
from engine.manager.settings_checks import check_settings
from engine.manager.team.preseason import close_preseason
from engine.manager.team.settings import TeamSettings
from tests.engine.manager.team.ground import change_rules, fixture, ground, play


def test_the_rulebooks_settings_are_sound(game):
    assert check_settings(game.settings) == []


@pytest.mark.parametrize("name", [field.name for field in fields(TeamSettings)])
def test_a_setting_at_nothing_is_refused_or_can_be_played(name):
    game = ground()
    change_rules(game, "team", **{name: type(getattr(game.settings.team, name))()})
    if problems := [each for each in check_settings(game.settings) if not each.warning]:
        assert f"team.{name}" in [problem.field for problem in problems]
        return
    game.clubs[1].seat, game.clubs[1].last_place, game.clubs[2].rivals = "computer", 1, [1]
    close_preseason(game, Inputs(), "seed")
    fixture(game)
    assert len(play(game)) == 1
