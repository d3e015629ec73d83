import pytest

from engine.clubs import Shape
from engine.inputs import Inputs, Size
from engine.problems import Refused
from engine.rulebooks import RULEBOOKS
from engine.season.shape import plan_shape, present_sizes


@pytest.fixture
def rulebook(rules):
    return RULEBOOKS[rules]


@pytest.fixture
def state(rulebook):
    return rulebook.new_game(Size(divisions=2, clubs=4), "shape")


def next_season(rulebook, state):
    season = state.season
    while state.season == season:
        state = rulebook.resolve(state, Inputs(), f"{season} {state.session.number}")
        assert rulebook.audit(state) == []
    return state


def divisions(state):
    return {number: club.division for number, club in state.clubs.items() if club.division}


def test_promotion_stands_and_new_clubs_come_in_at_the_bottom(rulebook, state):
    unplanned = divisions(next_season(rulebook, state))
    plan_shape(state, Shape(sizes=((4, 5, 4),)), rulebook.SIZE_LIMITS)
    planned = divisions(next_season(rulebook, state))
    assert {number: planned[number] for number in unplanned} == unplanned
    assert sorted(planned[number] for number in planned.keys() - unplanned) == [2, 3, 3, 3, 3]


@pytest.mark.slow
def test_seasons_play_through_growing_and_shrinking_and_no_number_is_reused(rulebook, state):
    used = set(state.clubs)
    for sizes, leavers in (((5, 4, 4), 1), ((11,), 2), ((4, 7), 1), ((4, 7), 0)):
        before = set(state.clubs)
        leaving = tuple(sorted(divisions(state), reverse=True)[:leavers])
        plan_shape(state, Shape(sizes=(sizes,), leaving=leaving), rulebook.SIZE_LIMITS)
        state = next_season(rulebook, state)
        assert present_sizes(state) == (sizes,)
        assert before - set(state.clubs) == set(leaving)
        assert not (set(state.clubs) - before) & used
        assert len({club.name for club in state.clubs.values()}) == len(state.clubs)
        used |= set(state.clubs)


@pytest.mark.parametrize("rules", ["manager"])
@pytest.mark.slow
def test_the_manager_can_open_and_close_a_second_league(rulebook, state):
    plan_shape(state, Shape(sizes=((4, 4), (4,))), rulebook.SIZE_LIMITS)
    state = next_season(rulebook, state)
    plan_shape(state, Shape(sizes=((4, 4),), leaving=(9, 10, 11, 12)), rulebook.SIZE_LIMITS)
    assert present_sizes(state) == ((4, 4), (4,))
    assert present_sizes(next_season(rulebook, next_season(rulebook, state))) == ((4, 4),)


@pytest.mark.parametrize(
    ("shape", "error"),
    [
        (Shape(sizes=((7,),)), "no place for 1"),
        (Shape(sizes=((4, 21),)), "4 to 20 clubs"),
        (Shape(sizes=((4,) * 5,)), "1 to 4 divisions"),
        (Shape(sizes=((4, 4),) * 9), "number of leagues"),
        (Shape(sizes=((4, 4),), leaving=(1,)), "has a manager"),
        (Shape(sizes=((4, 4),), leaving=(99,)), "league clubs"),
    ],
)
def test_a_plan_that_cannot_make_a_season_is_refused(rulebook, state, shape, error):
    state.clubs[1].seat = "manager"
    with pytest.raises(Refused, match=error):
        plan_shape(state, shape, rulebook.SIZE_LIMITS)


def test_a_plan_is_dropped_rather_than_remove_a_club_that_has_gained_a_manager(rulebook, state):
    plan_shape(state, Shape(sizes=((7,),), leaving=(1,)), rulebook.SIZE_LIMITS)
    state.clubs[1].seat = "manager"
    state = next_season(rulebook, state)
    assert present_sizes(state) == ((4, 4),)
    assert any("was dropped" in n.text for n in state.journal.notices if n.audience == "gm")
