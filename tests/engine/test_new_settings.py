"""Settings at the ends of their ranges, taken up by a game that is already under way."""

from dataclasses import replace

import pytest

from engine.inputs import Inputs, Size
from engine.rulebooks import RULEBOOKS


def changed(rulebook, path, value):
    part, name = path.split(".")
    settings = rulebook.Settings()
    return replace(settings, **{part: replace(getattr(settings, part), **{name: value})})


@pytest.mark.parametrize(
    ("rules", "path", "value"),
    [
        ("mswl", "youth.apprentice_matches_per_level", 1),
        ("mswl", "youth.schoolboy_matches_per_level", 100),
        ("manager", "team.captain_age", 9),
    ],
)
def test_players_and_captains_stay_legal(rules, path, value):
    rulebook = RULEBOOKS[rules]
    inputs = Inputs(next_settings=changed(rulebook, path, value))
    assert rulebook.check_settings(inputs.next_settings) == []
    state = rulebook.new_game(Size(divisions=1, clubs=4), "settings")
    while state.season < 3:
        state = rulebook.resolve(state, inputs, f"{state.season} {state.session.number}")
        session = state.session.number
        problems = rulebook.check_orders(
            state, 1, session, rulebook.suggest_orders(state, 1, session)
        )
        assert rulebook.audit(state) + [each for each in problems if not each.warning] == []


@pytest.mark.parametrize(
    ("rules", "path", "value"),
    [
        ("mswl", "match.players", 12),
        ("mswl", "squad.most_players", 24),
        ("mswl", "market.value_unit", 100_000),
        ("manager", "match.starters", 12),
        ("manager", "match.most_otf", 0),
        ("manager", "team.most_endurance", 50),
    ],
)
def test_a_setting_that_a_running_game_could_not_bear_is_refused(rules, path, value):
    rulebook = RULEBOOKS[rules]
    problems = rulebook.check_settings(changed(rulebook, path, value))
    assert [problem.field for problem in problems] == [path]
