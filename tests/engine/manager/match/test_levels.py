import pytest

from engine.manager.match import MatchPlayer, base_level
from engine.manager.match.levels import effective_level, marked_level, shooting_level
from engine.manager.match.terms import POSITIONS
from tests.engine.manager.match.literal import TABLE_20
from tests.engine.manager.match.sheets import RULEBOOK


def player(position, skill, **fields):
    return MatchPlayer(name="Pike", position=position, skill=skill, **fields)


@pytest.mark.parametrize(("roster", "row"), TABLE_20.items())
def test_table_20_out_of_position(roster, row):
    assert tuple(base_level(player(roster, 100), at, RULEBOOK) for at in POSITIONS) == row


def test_a_keeper_of_20_is_10_at_sweeper_and_6_in_defence():
    assert [base_level(player("GK", 20), at, RULEBOOK) for at in ("SW", "DF")] == [10, 6]


@pytest.mark.parametrize(("skill", "at", "level"), [(3, "MF", 0), (9, "MF", 2), (9, "DF", 9)])
def test_a_youth_out_of_position_has_a_quarter_instead(skill, at, level):
    assert base_level(player("DF", skill, age=0), at, RULEBOOK) == level


def test_table_21_aggression_is_rounded_down():
    assert [effective_level(15, style, RULEBOOK) for style in "pnad"] == [11, 15, 18, 18]


def test_marking_takes_a_forward_from_28_to_12_and_then_to_7():
    assert [marked_level(28, "n", markers, RULEBOOK) for markers in (16, 21, 40)] == [12, 7, 7]


def test_aggressive_play_fights_marking_and_dirty_play_does_not():
    assert [marked_level(27, style, 40, RULEBOOK) for style in "ad"] == [13, 6]


@pytest.mark.parametrize(
    ("positions", "level"),
    [("FW MA UT", 21), ("MF WG DM", 18), ("DF SD", 16), ("SW", 14), ("GK", 9)],
)
def test_table_22_shooting_goes_by_roster_position(positions, level):
    assert {shooting_level(player(p, 21, plays="FW"), RULEBOOK) for p in positions.split()} == {
        level
    }


def test_a_shooting_specialist_shoots_like_a_forward():
    assert shooting_level(player("SW", 21, ability="shooting-specialist"), RULEBOOK) == 21
