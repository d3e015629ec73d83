from dataclasses import replace

import pytest

from auctions.moves import edit_state
from auctions.state import load_state
from engine.mswl.team.orders import Coaching
from engine.mswl.team.starting import picked_on_request
from gamemaster.controls import advance
from tests.order_forms import Tab


@pytest.fixture
def rules():
    return "mswl"


def test_every_order_for_a_match_can_be_sent(club, fixture):
    tab, number = Tab(club), fixture.number
    tab.set(number, Df=tab.players(number, "Df") + tab.players(number, "Sw"), Sw="")
    tab.set(number, home_levels__Df=7, home_levels__Mf="", home_levels__Fw="")
    tab.set(number, gpp__Gk=2, hardness__Fw=4, draw_levels__Mf=7)
    lineup = tab.set(number, play_for_draw="on", offside_trap="on").send().lineups[number]
    assert (lineup.home_levels, lineup.gpp) == ({"Df": 7}, {"Gk": 2})
    assert (lineup.hardness, lineup.draw_levels) == ({"Fw": 4}, {"Mf": 7})
    assert lineup.play_for_draw
    assert lineup.offside_trap
    assert tab.open().send().lineups[number] == lineup


def test_draw_levels_go_when_the_side_stops_playing_for_a_draw(club, fixture):
    lineup = Tab(club).set(fixture.number, draw_levels__Mf=7).send().lineups[fixture.number]
    assert lineup.draw_levels == {}


def test_gpps_are_not_carried_into_the_next_session(game, club, fixture):
    tab = Tab(club)
    for match in tab.values["match"]:
        tab.set(match, gpp__Fw=1, hardness__Df=1)
    tab.send()
    advance(game)
    for lineup in Tab(club).send().lineups.values():
        assert (lineup.gpp, lineup.hardness) == ({}, {"Df": 1})


def test_pick_for_me_plans_for_the_opponent_and_keeps_the_managers_gpps(game, club, fixture):
    tab, number = Tab(club), fixture.number
    before = tab.set(number, gpp__Gk=2).send()
    after = tab.open().press(f"pick:{number}").send()
    state = load_state(game)
    match = next(each for each in state.fixtures if each.number == number)
    side = picked_on_request(state, club.number, match, before)
    assert side.players != before.lineups[number].players
    assert after.lineups == before.lineups | {number: replace(side, gpp={"Gk": 2})}


def test_picking_every_side_does_not_depend_on_the_sides_that_were_there(club):
    picked = Tab(club).press("pick-all").send()
    tab = Tab(club)
    assert tab.press("pick-all").send() == picked
    assert "Changed for this match" not in tab.open().press("pick-all").html


def test_coaching_is_in_the_order_ticked(game, club):
    first, second = club.players.filter(age=1).values_list("number", flat=True)[:2]
    tab = Tab(club).set(None, coaching=[f"fitness:{second}"]).press("update")
    orders = tab.set(None, coaching=[f"skill:{first}", f"fitness:{second}"]).send()
    assert orders.coaching == [
        Coaching(player=second, kind="fitness"),
        Coaching(player=first, kind="skill"),
    ]


def test_the_form_shows_totals_and_what_the_three_times_rule_cuts(game, club, fixture):
    with edit_state(game) as state:
        for player in state.clubs[club.number].players:
            player.skill, player.fitness = (2 if player.position == "Df" else 10), 0
    tab, number = Tab(club), fixture.number
    squad = {
        at: [p.number for p in club.players.filter(position=at, age__gt=0)]
        for at in ("Df", "Mf", "Fw")
    }
    tab.set(number, Sw="", Df=squad["Df"][:3], Mf=squad["Mf"][:3], Fw=squad["Fw"][:4])
    tab.set(number, home_levels__Df=2, home_levels__Mf="", home_levels__Fw="").press("update")
    # Defence is 3 x 2 + 2 = 8, so 30 and 40 are both cut to 24. Five home levels are left.
    assert 'Midfield <b>24</b> <span class="lost">6 lost' in tab.html
    assert 'Forward <b>24</b> <span class="lost">16 lost' in tab.html
    assert "Home <small>5 left" in tab.html


def test_training_and_nmr_slots_can_be_sent(game, club):
    while game.open_session.number < 10:
        advance(game)
    with edit_state(game) as state:
        own = state.clubs[club.number]
        own.nmrs = 1
        own.staff.append(state.new_player("Youth Coach", 1, 5))
        youths = [state.new_player("Gk", 0, 2) for _ in range(9)]
        own.players = [player for player in own.players if not player.is_youth] + youths
    tab = Tab(club)
    playing = {
        n
        for m in tab.values["match"]
        for at in ("Gk", "Sw", "Df", "Mf", "Fw")
        for n in tab.players(m, at)
    }
    youth = min((player.number for player in youths), key=lambda number: number in playing)
    assert len(tab.values["nmr_slots"]) == 5
    orders = tab.set(None, training=youth, nmr_slots=[youth, "", youth]).send()
    assert (orders.training, orders.nmr_slots) == ([youth], [youth, youth])


def test_a_full_squad_names_whom_to_sell_for_youth_cup_stand_ins(game, club):
    while not (
        ties := game.fixtures.filter(competition__key="youth-cup", session=game.open_session.number)
    ):
        advance(game)
    home = ties[0].home
    game.clubs.filter(pk=club.pk).update(manager=None, seat="computer")
    game.clubs.filter(pk=home.pk).update(manager=club.manager, seat="manager")
    home = game.clubs.get(pk=home.pk)
    with edit_state(game) as state:
        own = state.clubs[home.number]
        own.players = [replace(player, age=2) for player in own.players]
        own.players += [state.new_player("Df", 2, 5) for _ in range(30 - len(own.players))]
    tab = Tab(home)
    assert len(tab.values["make_room"]) == 8
    spare = own.players[-1].number
    orders = tab.set(None, make_room=spare).send()
    assert orders.make_room == [spare]
    assert sum(number < 0 for number in orders.lineups[ties[0].number].players) == 8


def test_levels_over_the_limit_are_counted(club, fixture):
    tab = Tab(club).set(fixture.number, hardness__Df=8, hardness__Mf=5).press("update")
    assert "Hardness <small>3 too many" in tab.html


def test_a_screen_reader_is_told_who_is_out_of_position(club, fixture):
    tab, number = Tab(club), fixture.number
    keeper, (forward, *rest) = tab.players(number, "Gk"), tab.players(number, "Fw")
    before = tab.html.count(", out of position")
    tab.set(number, Gk=forward, Fw=keeper + rest).press("update")
    assert tab.html.count(", out of position") > before
