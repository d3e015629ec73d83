from datetime import timedelta

import pytest
import time_machine
from django.urls import reverse

from auctions.moves import edit_state
from gamemaster.controls import advance
from tests.games import undo_last
from tests.staffroom import MovePage, editing, engine_club

A_YOUTH = {
    "mswl": ("discover", {"position": "Fw"}),
    "manager": ("youth", {"position": "FW", "name": "Tam Pike"}),
}


@pytest.fixture
def tab(club):
    with edit_state(club.game) as state:
        own = state.clubs[club.number]
        state.credit(own, 100, "k", "A gift")
        for player in own.players[23:]:
            state.retire(own, player)
    return MovePage(club)


@pytest.fixture
def youth_form(tab, rules):
    move, typed = A_YOUTH[rules]
    return tab.form(move) | typed


def test_the_staffroom_is_for_managers_only(client, game, gm):
    url = reverse("desk:staffroom", args=[game.slug])
    assert "login" in client.get(url).url
    client.force_login(gm)
    assert client.get(url).status_code == 403


def test_a_double_click_adds_one_youth_and_sending_again_adds_another(club, tab, youth_form):
    before = len(engine_club(club).players)
    tab.post(youth_form)
    tab.post(youth_form)
    assert "so no other was added" in tab.text
    assert len(engine_club(club).players) == before + 1
    tab.send(youth_form["move"], name="Rab Pike")
    assert len(engine_club(club).players) == before + 2


def test_a_page_from_a_played_session_changes_nothing_and_keeps_the_input(club, tab, youth_form):
    advance(club.game)
    before = engine_club(club)
    tab.post(youth_form)
    assert "That session has already been played" in tab.text
    assert tab.form(youth_form["move"])["position"] == youth_form["position"]
    assert engine_club(club) == before


def test_nothing_moves_between_the_deadline_and_the_run(club, tab, youth_form):
    before = engine_club(club)
    with time_machine.travel(club.game.open_session.deadline + timedelta(seconds=1)):
        tab.post(youth_form)
    assert "Nothing can be changed until it has been played" in tab.text
    assert engine_club(club) == before


@pytest.mark.parametrize("field", ["position", "season", "session"])
def test_a_garbled_form_is_refused(club, tab, youth_form, field):
    before = engine_club(club)
    for value in ("", "x", "9" * 40):
        assert "nothing was changed" in tab.post(youth_form | {field: value}).text.lower()
    assert engine_club(club) == before


def test_undo_takes_back_a_youth_and_his_place_in_the_quota(club, rules):
    with editing(club) as own:
        del own.players[23:]
    before = engine_club(club)
    advance(club.game)
    move, typed = A_YOUTH[rules]
    size = len(engine_club(club).players)
    MovePage(club).send(move, **typed)
    assert len(engine_club(club).players) == size + 1
    undo_last(club.game)
    assert engine_club(club) == before


def test_the_page_takes_few_queries(tab, django_assert_max_num_queries):
    with django_assert_max_num_queries(20):
        tab.open()
