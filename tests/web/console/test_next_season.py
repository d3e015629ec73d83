from dataclasses import fields

import pytest

from auctions.state import load_state
from clubs.seats import appoint
from engine.problems import Refused
from gamemaster.audit import audit
from gamemaster.controls import advance
from gamemaster.undo import last_played, undo
from tests.games import play_season
from tests.order_forms import FormFields
from tests.pages import words

POINTS = {"mswl": "competitions", "manager": "season"}


@pytest.fixture
def console(console, monkeypatch):
    """Until the first session, the pages for next season's rules are behind a link."""
    url = console.url
    query = {"rule_settings": "?season=next"}
    monkeypatch.setattr(console, "url", lambda name, *args: url(name, *args) + query.get(name, ""))
    return console


def test_every_page_of_rules_sent_back_untouched_changes_nothing(console, game):
    for part in fields(game.rulebook.Settings):
        assert "Nothing was changed" in console.submit("rule_settings", part.name)


@pytest.mark.parametrize(
    ("rules", "part", "shown"),
    [
        ("mswl", "discipline", "DPs between one ban and the next 1 to 1,000. Rulebook: 10"),
        ("mswl", "money", "Division 2 Each 0 to 100,000. Rulebook: 300, 200, 100"),
        ("manager", "team", "Most cash that a club may hold (k) 1 to 1,000,000. Rulebook: 4000"),
        ("manager", "match", "Stall: DEF from OTF 0 to 1,000. Rulebook: 2"),
    ],
)
def test_a_box_has_a_plain_label_its_range_and_the_rulebooks_value(console, part, shown):
    assert shown in words(console.get("rule_settings", part))


@pytest.mark.parametrize("rules", ["mswl"])
def test_a_clash_with_another_page_names_that_pages_box(console):
    page = console.submit("rule_settings", "match", **{"match.max_fitness": 1})
    assert "On the Fitness page, see “A youth's starting Fitness Modifier”." in words(page)


def test_a_new_rule_is_logged_and_waits_for_next_season(console, game):
    part = POINTS[game.rules]
    page = console.submit("rule_settings", part, **{f"{part}.win_points": 2})
    assert "Rulebook: 3. This season: 3" in page
    assert "Points for a win: 2 (was 3)" in game.log.first().text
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
        ("mswl", "money.league_prizes.0", "1,500,750", "could be one number or two"),
        ("mswl", "money.league_prizes.1", "1, 0, 500", "earn more than a higher one"),
        ("mswl", "competitions.draw_points", "4", "worth more than a win"),
        ("manager", "season.draw_points", "4", "worth more than a win"),
        ("manager", "match.least_save", "95", "above the highest"),
        ("manager", "team.seasoning", "90, 60", "lowest first"),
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


@pytest.mark.parametrize("rules", ["mswl"])
def test_prizes_may_have_thousands_separators(console, game):
    console.submit("rule_settings", "money", **{"money.league_prizes.0": "1,000, 500, 250"})
    assert game.next_settings["money"]["league_prizes"][0] == [1000, 500, 250]


def drawn(page):
    """What a browser would send from this page, hidden fields included."""
    sent = {name: values[-1] for name, values in FormFields(page).values.items()}
    del sent["copy_from"]  # It belongs to the page's other form.
    return sent


@pytest.mark.parametrize("rules", ["mswl"])
def test_two_gms_with_a_page_open_each_change_only_their_own_boxes(console, game):
    def save(page, edits):
        return console.post("rule_settings", "money", **drawn(page) | edits)

    first = second = console.get("rule_settings", "money")
    save(first, {"money.leading_scorer": 40, "money.fa_cup_prizes": "9, 8, 7"})
    second = save(second, {"money.coach_of_the_season": -1})
    assert "must be from 0" in second
    save(second, {"money.coach_of_the_season": 60})
    money = game.next_settings["money"]
    assert (money["leading_scorer"], money["coach_of_the_season"]) == (40, 60)
    assert money["fa_cup_prizes"] == [9, 8, 7]


@pytest.mark.parametrize("rules", ["manager"])
def test_the_longest_page_goes_back_as_it_was_drawn(console):
    sent = drawn(console.get("rule_settings", "match"))
    assert "Nothing was changed" in console.post("rule_settings", "match", **sent)


@pytest.mark.parametrize("rules", ["manager"])
def test_the_home_bonus_and_its_costs_can_change_a_page_at_a_time(console, game):
    console.submit("rule_settings", "team", **{"team.home_bonus_costs": "0 5 10 15 30 60 90"})
    console.submit("rule_settings", "match", **{"match.most_home_bonus": 14})
    assert game.next_settings["match"]["most_home_bonus"] == 14


@pytest.mark.parametrize("rules", ["mswl"])
def test_a_contradiction_that_was_stored_does_not_stop_other_changes(console, game):
    season = game.seasons.get()
    season.settings["competitions"]["draw_points"] = 4
    season.save()
    assert "Saved for season 2" in console.submit("rule_settings", "squad", **{"squad.gpps": 40})


@pytest.mark.slow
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
    assert "4 to 20 clubs" in console.submit("divisions", league_1="3")
    assert load_state(game).next_shape is None
