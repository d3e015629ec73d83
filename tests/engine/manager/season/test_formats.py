import pytest

from engine.manager.season.formats import Exchange, bracket, cup_format, exchange, snake
from engine.manager.season.settings import SeasonSettings

RULES = SeasonSettings()


def ties(size):
    line = bracket(size)
    return " ".join(f"{a}v{b}" for a, b in zip(line[::2], line[1::2], strict=True))


def test_table_2_seeds_the_last_32():
    assert ties(32) == (
        "1v32 16v17 9v24 8v25 4v29 13v20 12v21 5v28 2v31 15v18 10v23 7v26 3v30 14v19 11v22 6v27"
    )


def test_table_6_seeds_the_last_16():
    assert ties(16) == "1v16 9v8 4v13 12v5 2v15 10v7 3v14 11v6"


def test_smaller_brackets_keep_the_top_two_seeds_apart_until_the_final():
    assert [ties(8), ties(4), ties(2)] == ["1v8 4v5 2v7 3v6", "1v4 2v3", "1v2"]


@pytest.mark.parametrize(
    ("clubs", "groups", "qualifiers"),
    [(72, 12, 32), (48, 8, 16), (36, 6, 16), (24, 4, 8), (18, 3, 8), (12, 2, 4), (8, 2, 4)],
)
def test_the_size_of_the_bracket_follows_the_number_of_clubs(clubs, groups, qualifiers):
    cup = cup_format(clubs, RULES)
    assert (cup.groups, cup.qualifiers) == (groups, qualifiers)


def test_every_size_of_cup_has_groups_of_four_to_seven_and_room_for_the_top_two():
    for clubs in range(4, 385):
        cup = cup_format(clubs, RULES)
        assert 4 * cup.groups <= clubs <= 7 * cup.groups
        assert 2 * cup.groups <= cup.qualifiers < 4 * cup.groups


@pytest.mark.parametrize(("clubs", "size", "qualifiers"), [(36, 6, 32), (12, 6, 8), (12, 4, 8)])
def test_more_may_qualify_from_each_group_as_far_as_the_clubs_fill_a_bracket(
    clubs, size, qualifiers
):
    rules = SeasonSettings(group_size=size, group_qualifiers=3)
    assert cup_format(clubs, rules).qualifiers == qualifiers


def test_groups_fill_from_a_to_z_and_back_so_that_best_and_worst_are_both_in_group_a():
    assert snake(range(1, 19), 3) == [
        [1, 6, 7, 12, 13, 18],
        [2, 5, 8, 11, 14, 17],
        [3, 4, 9, 10, 15, 16],
    ]


@pytest.mark.parametrize(
    ("upper", "lower", "automatic", "play_offs"),
    [(12, 12, 3, True), (8, 8, 2, True), (6, 7, 1, True), (5, 5, 1, False), (12, 4, 1, False)],
)
def test_promotion_places_fit_the_smaller_division(upper, lower, automatic, play_offs):
    assert exchange(upper, lower, RULES) == Exchange(automatic, play_offs)
