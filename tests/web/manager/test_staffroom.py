import pytest

from auctions.moves import edit_state
from auctions.state import load_state
from gamemaster.controls import advance
from tests.staffroom import MovePage, editing, engine_club
from web.manager.staffroom import desk_chores


@pytest.fixture
def rules():
    return "manager"


def chores(club):
    return [chore.text for chore in desk_chores(club, load_state(club.game))]


def test_a_row_has_all_that_the_rules_keep_about_a_player(club):
    with editing(club) as own:
        player = own.players[0]
        vars(player).update(position="DM", age=3, skill=20, endurance=-50, points_used=2, dps=8)
        vars(player).update(embargo=4, minutes_out_of_position=35, ability="passer")
    page = MovePage(club)
    # At 43 EL a match he needs two, and 15% of 20 is 3.
    expected = "Passer Injured for 2 DM 3 20 -50 2 /7 8 4 35 4/17 Release"
    assert page.row(player.name).endswith(expected)
    assert f"{player.name} is at EL -50 and regains 43 a match, so he misses 2." in page.text


def test_a_youth_keeper_sees_the_minutes_to_his_next_level(club):
    with editing(club) as own:
        player = own.players[0]
        vars(player).update(position="GK", age=0, skill=7, points_used=4, seasoning_minutes=400)
    assert f"{player.name} SL 7 GK 400 50 min" in MovePage(club).text


def test_a_youth_costs_30k_and_takes_the_name_typed(club):
    before = engine_club(club).cash
    page = MovePage(club).send("youth", position="WG", name="  Seán   O’Dea ")
    own = engine_club(club)
    youth = own.players[-1]
    assert (youth.name, youth.position, youth.age, youth.skill) == ("Seán O’Dea", "WG", 0, 3)
    assert own.cash == before - 30
    assert "Seán O’Dea has joined" in page.text


def test_a_refused_name_stays_in_the_form(club, rival):
    page, taken = MovePage(club), engine_club(rival).players[0].name
    for name, why in (
        (taken.upper(), "There is already a player called"),
        ("x" * 20, "2 to 19 characters, spaces included"),
        ("<b>Bold</b>", "needs letters"),
    ):
        assert why in page.send("youth", position="GK", name=name).text
        assert (page.form("youth")["name"], page.form("youth")["position"]) == (name, "GK")
    assert "<b>Bold" not in page.html


def test_a_club_that_has_had_its_four_youths_is_told_so(club):
    with editing(club) as own:
        own.youths_signed = 4
    page = MovePage(club)
    assert page.form("youth") is None
    assert "may sign 4 youths a season" in page.text


def test_only_a_player_called_rename_can_be_renamed(club):
    assert MovePage(club).form("rename") is None
    with editing(club) as own:
        own.players[0].name = "Rename 1"
    assert "A player is waiting for a name." in chores(club)
    page = MovePage(club)
    form = page.form("rename") | {"name": "Tam Pike"}
    assert "rename only a player" in page.post(form | {"player": own.players[1].number}).text
    for _ in range(2):
        assert "He is now called Tam Pike." in page.post(form).text
    assert engine_club(club).players[0].name == "Tam Pike"


def test_a_new_captain_can_be_named_only_when_there_is_none(club):
    assert MovePage(club).form("captain") is None
    with editing(club) as own:
        own.captain = None
    first, second = [player for player in own.players if player.age >= 5][:2]
    young = next(player for player in own.players if player.age == 4)
    assert "You have no captain. Name one." in chores(club)
    page = MovePage(club)
    form = page.form("captain")
    assert "aged 5 or over" in page.post(form | {"player": young.number}).text
    for _ in range(2):
        assert f"{first.name} is your captain." in page.post(form | {"player": first.number}).text
    assert "until he leaves" in page.post(form | {"player": second.number}).text
    assert engine_club(club).captain == first.number
    assert not chores(club)


def test_the_player_marked_for_automatic_retirement_is_the_one_who_goes(club):
    with editing(club) as own:
        for player in own.players[2:8]:
            player.position, player.age, player.skill = "UT", 6, 12
        doomed = own.players[4]
        doomed.skill = 11
    assert f"{doomed.name} (6/11 UT), since you have more than 5 multi" in MovePage(club).text
    advance(club.game)
    assert engine_club(club).player(doomed.number) is None


def test_the_physio_reports_only_to_his_own_club(club, rival):
    with edit_state(club.game) as state:
        state.tell("Physio's report", "A sore heel.", state.clubs[club.number], audience="club")
    assert "A sore heel." in MovePage(club).text
    assert "A sore heel." not in MovePage(rival).text


def test_the_streak_shows_a_win_whatever_it_is_worth(club):
    season = club.game.seasons.get()
    season.settings["season"]["win_points"] = 2
    season.save()
    with editing(club) as own:
        own.streak = [2, 1]
    assert "MVP streak W D" in MovePage(club).text


def test_the_team_card_shows_otf_morale_and_the_live_part_of_the_mvp_streak(club):
    with editing(club) as own:
        own.otf, own.morale, own.streak, own.mvp_bonuses = 7, 0.625, [0, 3, 1], 2
    text = MovePage(club).text
    assert "OTF 7 of 10 (5 after aging) Morale 0.625 MVP streak W D 2 won" in text
    assert "earn the next: 1 CP and 0k" in text
