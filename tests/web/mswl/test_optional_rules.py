"""All seven optional rules together, through a game's life on the site."""

import pytest
from django.core.management import call_command
from django.urls import reverse

from auctions.moves import edit_state
from auctions.state import load_state
from engine.mswl.optional.acclimation import acclimated
from gamemaster.audit import audit
from gamemaster.controls import advance
from leagues.models import Game
from tests.copies import copy_by_archive, copy_by_workbook
from tests.engine.mswl.games import sign
from tests.games import play_season, undo_last
from tests.order_forms import FormFields
from tests.pages import words

pytestmark = pytest.mark.one_database
SWITCHES = [
    *("rivals", "acclimation", "special_players", "own_goals"),
    *("marketing_manager", "team_auctions", "fourth_match_limit"),
]


@pytest.fixture
def rules():
    return "mswl"


def what_the_rules_keep(game):
    state = load_state(Game.objects.get(pk=game.pk))
    return state.settings.optional, {
        club.name: (
            sorted(state.clubs[number].name for number in club.rivals),
            {club.player(number).name: area for number, area in acclimated(club).items()},
            {each.name: (each.ability, each.matches_in) for each in club.players},
            sorted(member.position for member in club.staff),
        )
        for club in state.clubs.values()
    }


def test_the_command_switches_a_rule_on(db):
    call_command("newgame", "g", "--rules=mswl", "--clubs=4", "--set", "optional.rivals=true")
    state = load_state(Game.objects.get())
    assert {len(club.rivals) for club in state.league_clubs} == {3}


@pytest.mark.slow
def test_rules_chosen_in_mid_season_outlast_an_undo_an_export_and_a_workbook(
    game, gm, client, tmp_path
):
    advance(game)
    client.force_login(gm)
    page = reverse("admin:rule_settings", args=["mswl", "optional"])
    ticked = {f"optional.{name}": "on" for name in SWITCHES}
    form = FormFields(client.get(page).text).values | ticked
    del form["copy_from"]  # This is in the page's other form.
    client.post(page, form)
    assert not load_state(game).settings.optional.rivals
    play_season(game)
    first_draw = what_the_rules_keep(game)
    assert all(getattr(first_draw[0], name) for name in SWITCHES)
    undo_last(game)
    game.refresh_from_db()
    advance(game)
    assert what_the_rules_keep(game) == first_draw

    with edit_state(game) as state:
        club = state.league_clubs[0]
        player = sign(state, club, "Mf", skill=15)
        player.ability, player.matches_in = "quick-learner", {"Fw": 8}
        club.acclimated = {player.number: "Fw"}
    advance(game)
    shown = words(client.get(game.clubs.get(number=club.number).get_absolute_url()).text)
    assert "Quick learner Acclimated to Fw" in shown and "Rivals this season" in shown

    for copy in (copy_by_archive(game), copy_by_workbook(game, tmp_path)):
        assert what_the_rules_keep(copy) == what_the_rules_keep(game)
        assert audit(copy).faults == []
