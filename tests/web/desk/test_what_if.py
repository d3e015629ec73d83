import html
import re

import pytest

from gamemaster.controls import advance
from matches import odds
from matches.match_files import read_file
from tests.games import send, undo_last
from tests.order_forms import FormFields
from tests.pages import client_for, page_url

HTMX = {"HX-Request": "true"}


@pytest.fixture
def address(game, club, fixture, monkeypatch):
    monkeypatch.setattr(game.rulebook, "ODDS_RUNS", 100)
    send(club)
    advance(game)
    return page_url("desk:what_if", game, fixture)


@pytest.fixture
def ann(club):
    return client_for(club.manager)


def test_the_form_starts_as_the_side_that_played(game, ann, address, fixture):
    answer = ann.post(address, FormFields(ann.get(address).text).values).context
    assert answer["side_form"].side() == read_file(game, fixture.match).home
    assert answer["replay"].match == read_file(game, fixture.match)
    assert "changed" not in answer


def test_a_reserve_in_goal_concedes_more_and_a_repeated_player_is_refused(ann, address):
    page = ann.get(address)
    values, form = FormFields(page.text).values, page.context["side_form"]
    starters = {player.name for player in form.played.players}
    reserve = [name for name, _ in form.fields["player0"].choices if name not in starters][-1]
    assert ann.post(address, values | {"player0": reserve}).context["change"]["goals_against"] > 0
    twice = ann.post(address, values | {"player0": values["player5"]})
    assert re.search("more than once|listed twice", twice.text)
    assert "changed" not in twice.context


def test_a_named_change_links_to_the_form_with_that_change(game, ann, address, monkeypatch):
    monkeypatch.setattr("engine.match.hindsight.BEYOND_CHANCE", -100)
    answer = ann.post(address, FormFields(ann.get(address).text).values)
    link = html.unescape(re.search(r'href="(\?[^"]*)">Try it', answer.text)[1])
    form = ann.get(address + link).context["side_form"]
    assert form.is_valid()
    assert form.side() == answer.context["gains"][0][0].change.side


def test_it_waits_for_other_odds_and_shares_their_allowance(ann, address, monkeypatch):
    with odds._calculating:
        busy = ann.post(address, {"card": 1}, headers=HTMX).text
    assert "Other odds are being worked out" in busy and "load delay:1s" in busy
    monkeypatch.setattr(odds, "MAX_PER_MINUTE", 1)
    assert "sets of odds a minute" in ann.post(address, {"card": 1}, headers=HTMX).text


def test_it_goes_with_the_odds_option_and_with_an_undo(game, ann, address, fixture):
    assert address in ann.get(fixture.get_absolute_url()).text
    game.odds_enabled = False
    game.save()
    assert address not in ann.get(fixture.get_absolute_url()).text
    assert ann.get(address).status_code == 403
    undo_last(game)
    assert ann.get(address).status_code == 404
