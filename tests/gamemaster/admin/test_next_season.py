from dataclasses import fields

import pytest

from auctions.state import load_state
from clubs.seats import appoint
from engine.problems import Refused
from gamemaster.audit import audit
from gamemaster.controls import advance
from gamemaster.undo import last_played, undo
from tests.games import play_season

POINTS = {"mswl": "competitions", "manager": "season"}


def test_every_page_of_rules_sent_back_untouched_changes_nothing(console, game):
    for part in fields(game.rulebook.Settings):
        assert "Nothing was changed" in console.submit("rule_settings", part.name)


def test_a_new_rule_is_logged_and_waits_for_next_season(console, game):
    part = POINTS[game.rules]
    page = console.submit("rule_settings", part, **{f"{part}.win_points": 2})
    assert "This season: 3. Rulebook: 3" in page
    assert "Win points: 2 (was 3)" in game.log.first().text
    play_season(game)
    seasons = game.seasons.order_by("number")
    assert [season.settings[part]["win_points"] for season in seasons] == [3, 2]


@pytest.mark.parametrize("rules", ["mswl"])
def test_mswl_rules_hold_from_the_close_season_and_undo_takes_them_back(console, game):
    console.submit("rule_settings", "calendar", **{"calendar.close_season_lots": 3})
    while game.open_session.number < 12:
        advance(game)
    state = load_state(game)
    assert (state.settings.calendar.close_season_lots, len(state.lots)) == (3, 3)
    assert state.played_under.calendar.close_season_lots == 10
    assert game.seasons.get().settings["calendar"]["close_season_lots"] == 10
    undo(game, last_played(game).pk)
    state = load_state(game)
    assert (state.settings.calendar.close_season_lots, state.played_under) == (10, None)


@pytest.mark.parametrize(
    ("rules", "box", "typed", "error"),
    [
        ("mswl", "discipline.dps_per_ban", "0", "from 1 to"),
        ("mswl", "money.session_income", "95 80", "each of 4 divisions"),
        ("mswl", "money.fa_cup_prizes", "1, 2", "as many numbers"),
        ("mswl", "money.fa_cup_prizes", "1, 2, x", "only whole numbers"),
        ("mswl", "money.tax_bands.0", "3500, 101", "100% at most"),
        ("mswl", "match.save_base", "nan", "Enter a number"),
        ("manager", "match.offside.FW", "100", "from 0 to 99"),
        ("manager", "season.league_morale_bonus", "0.1, inf", "only numbers"),
        ("manager", "market.lot_skills.0", "13, 8", "lower number first"),
    ],
)
def test_a_bad_rule_is_refused_beside_its_box(console, game, box, typed, error):
    page = console.submit("rule_settings", box.split(".")[0], **{box: typed})
    assert error in page.partition(f'id="id_{box}_error"')[2][:200]
    assert f'value="{typed}"' in page
    assert game.next_settings == {}


def test_clubs_join_and_leave_between_seasons_and_undo_takes_it_all_back(console, game, gm):
    console.submit("divisions", league_1="4, 4", leaving=[2])
    assert "4 + 4 clubs" in game.log.first().text
    with pytest.raises(Refused, match="when this season ends"):
        appoint(game.clubs.get(number=2), gm)
    play_season(game)
    league = game.clubs.filter(active=True, division__gt=0)
    assert sorted(league.values_list("division", flat=True)) == [1] * 4 + [2] * 4
    left = game.clubs.get(number=2)
    assert not (left.active or left.players.exists() or left.accounts.exists())
    assert left.entries.filter(currency="k").last().balance == 0
    assert audit(game).faults == []

    first = load_state(game)
    undo(game, last_played(game).pk)
    assert league.count() == 4 and left.players.count() >= 11
    assert audit(game).faults == []
    advance(game)
    assert load_state(game) == first

    appoint(league.last(), gm)
    assert "a new club" in console.get("undo")
    console.submit("undo", reason="Too many clubs")
    assert not gm.clubs.exists()
    advance(game)
    play_season(game)
    assert audit(game).faults == []


def test_a_plan_with_no_room_for_every_club_is_refused(console, game):
    assert "4 to 12 clubs" in console.submit("divisions", league_1="3")
    assert load_state(game).next_shape is None
