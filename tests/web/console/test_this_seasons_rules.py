import pytest

from engine.setting_texts import apply_assignments
from gamemaster.controls import advance
from gamemaster.own_rules import change_rules
from gamemaster.planning import planned_settings, present_settings
from tests.factories import GameFactory
from tests.pages import words


@pytest.fixture
def rules():
    return "mswl"


def test_a_page_that_was_open_during_the_first_run_changes_nothing(console, game):
    form = console.client.get(console.url("rule_settings", "squad")).context["form"]
    sent = {field.name: field.value() for field in form} | {"squad.gpps": 12}
    advance(game)
    page = console.post("rule_settings", "squad", **sent)
    assert "this season's rules are fixed" in words(page)
    assert 'value="12"' in page and "this_season" not in page
    assert planned_settings(game).squad.gpps == 30


def test_rules_are_copied_for_this_season_or_the_next(console, game):
    other = GameFactory(slug="other")
    change_rules(other, apply_assignments(game.rulebook, ["squad.gpps=12"]))
    page = console.post("rule_settings", copy_from="other", this_season="yes")
    assert "Saved for season 1" in page
    assert "Saved for season 2" in console.post("rule_settings", copy_from="*")
    assert (present_settings(game).squad.gpps, planned_settings(game).squad.gpps) == (12, 30)
