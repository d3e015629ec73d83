import pytest

from engine.mswl.match import AREAS, MatchPlayer, Totals, level, three_times_rule, uncut_totals
from tests.engine.mswl.match.sheets import RULES, SWEEPER, case, side


def player(kind="Mf", **keys):
    return MatchPlayer(name="Pike", type=kind, **{"age": 2, "skill": 7, **keys})


@pytest.mark.parametrize(("fitness", "expected"), [(2, 9), (-1, 6)])
def test_total_level_is_skill_plus_fitness(fitness, expected):
    assert level(player(fitness=fitness), RULES) == expected


def test_a_midfielder_loses_two_levels_up_front():
    assert level(player(fitness=1, area="Fw"), RULES) == 6


@pytest.mark.parametrize(
    ("kind", "levels"),
    [
        ("Gk", [10, 0, 0, 0, 0]),
        ("Sw", [0, 10, 8, 6, 5]),
        ("Df", [0, 8, 10, 8, 6]),
        ("Mf", [0, 6, 8, 10, 8]),
        ("Fw", [0, 5, 6, 8, 10]),
    ],
)
def test_out_of_position_table(kind, levels):
    assert [level(player(kind, skill=9, fitness=1, area=a), RULES) for a in AREAS] == levels


def test_a_level_is_never_below_zero():
    assert level(player("Sw", skill=3, fitness=-2, area="Fw"), RULES) == 0


def test_half_skill_rounds_up_and_leaves_fitness_whole():
    assert level(player(fitness=2), RULES, halved=True) == 4 + 2


@pytest.mark.parametrize(
    ("kind", "age", "expected"),
    [("Mf", 3, 4), ("Sw", 2, 5), ("Mf", 8, 0), ("Mf", "APP", 7), ("Fw", "SBY", 7), ("Gk", 3, 7)],
)
def test_extra_time_costs_seniors_outside_goal_their_age(kind, age, expected):
    assert level(player(kind, age=age), RULES, extra_time=True) == expected


def test_every_source_of_levels_adds_to_the_area_totals():
    team = side(
        SWEEPER,
        home_levels={"Df": 3, "Fw": 4},
        gpp={"Gk": 2, "Fw": 1},
        hardness={"Gk": 1, "Sw": 2},
        draw_levels={"Sw": 1, "Mf": 6},
    )
    assert uncut_totals(team, RULES) == Totals(Gk=13, Sw=13, Df=33, Mf=36, Fw=35)


def test_levels_added_to_an_empty_area_are_lost():
    assert uncut_totals(side("Gk Df", home_levels={"Fw": 7}), RULES) == (10, None, 10, 0, 0)


@pytest.mark.parametrize(
    ("outfield", "expected"),
    [((60, 61, 20), (60, 60, 20)), ((7, 20, 20), (7, 20, 20)), ((6, 20, 20), (6, 18, 18))],
)
def test_three_times_rule(outfield, expected):
    assert three_times_rule(Totals(70, 70, *outfield), RULES) == (70, 70, *expected)


def test_three_times_rule_counts_the_smallest_total_as_at_least_one():
    assert three_times_rule(Totals(5, None, 0, 20, 2), RULES) == (5, None, 0, 3, 2)


def test_area_totals_of_the_match_example():
    example = case("mswl-example-as-totalled.json")
    assert uncut_totals(example.home, RULES) == (4, None, 18, 21, 41)
    city = uncut_totals(example.away, RULES)
    assert city == (3, 12, 11, 47, 13)
    assert three_times_rule(city, RULES) == (3, 12, 11, 33, 13)
