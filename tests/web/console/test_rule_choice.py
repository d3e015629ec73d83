import pytest
from django.conf import settings
from django.urls import reverse

from engine.rulebooks import RULEBOOKS
from engine.setting_paths import settings_by_path
from leagues.models import Game
from leagues.seasons import season_settings
from tests.factories import GameFactory, UserFactory

NEW_GAME = {
    "rules": "mswl",
    "leagues": 1,
    "divisions": 1,
    "clubs": 4,
    "deadline_days": [4],
    "deadline_time": "20:00",
    "time_zone": "UTC",
}


@pytest.fixture
def create(client, db):
    client.force_login(UserFactory(is_staff=True))
    return lambda **fields: client.post(reverse("admin:new_game"), NEW_GAME | fields)


def test_a_new_game_takes_its_own_numbers_on_top_of_a_copy(create):
    create(name="First", **{"mswl:competitions.win_points": "2", "mswl:squad.gpps": ""})
    create(name="Second", copy_rules_from="first", **{"mswl:squad.starting_cash": "1,200k"})
    game = Game.objects.get(slug="second")
    rules = season_settings(game)
    assert (rules.competitions.win_points, rules.squad.gpps) == (2, 30)
    assert {account.balance for account in game.accounts.filter(currency="k")} == {1200}


def test_bad_choices_are_marked_and_kept(create):
    GameFactory(rules="manager")
    typed = {"mswl:squad.gpps": "lots", "manager:season.win_points": "2"}
    page = create(name="First", copy_rules_from="manager", **typed).text
    assert "Choose a game of MSWL United." in page
    assert 'value="lots" aria-invalid' in page and "from 0 to 1,000, not “lots”" in page
    assert "so leave this box blank" in page
    assert not Game.objects.filter(slug="first").exists()


def test_the_boxes_leave_room_for_a_forms_other_fields():
    boxes = sum(len(settings_by_path(each.Settings)) for each in RULEBOOKS.values())
    assert boxes + 200 <= settings.DATA_UPLOAD_MAX_NUMBER_FIELDS
