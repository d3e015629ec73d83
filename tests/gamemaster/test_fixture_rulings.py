"""Swapping a venue and moving a match, and what follows the match."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from auctions.state import load_state
from community.predictions import own_predictions, predict
from community.subjects import match_key
from engine.problems import Refused
from engine.season.rearranging import league_end
from gamemaster.audit import audit
from gamemaster.controls import advance
from gamemaster.rulings.fixtures import move_match, swap_venue
from leagues.documents import unpack
from matches.absence import give_notice
from matches.missing_orders import missing_clubs
from matches.orders import latest_orders, read_orders
from matches.permissions import visible_orders
from tests.copies import copy_by_workbook
from tests.games import send, suggested, take_back_ruling, undo_last
from tests.order_forms import Tab

pytestmark = pytest.mark.one_database
mswl = pytest.mark.parametrize("rules", ["mswl"])
manager = pytest.mark.parametrize("rules", ["manager"])


def swap(game, fixture, with_return=True):
    key, by = game.open_session.key, game.gms.get()
    swap_venue(game, key, match_key(fixture), "A flood", by, with_return=with_return)
    fixture.refresh_from_db()


def move(game, fixture, to=None):
    to = to or fixture.session + 1
    move_match(game, game.open_session.key, match_key(fixture), to, "Snow", game.gms.get())
    fixture.refresh_from_db()


def lineups(club, session):
    version = latest_orders(club, 1, session)
    return read_orders(club.game, version).lineups if version else None


def play_on_time(game, time_machine):
    time_machine.move_to(game.open_session.deadline + timedelta(hours=1))
    advance(game)


def home_side(game, fixture):
    return unpack(game.matches.get(fixture=fixture).file)["home"]


def test_a_swap_turns_both_league_matches_round_and_tells_both(game, fixture, club, rival):
    pair = game.fixtures.filter(competition=fixture.competition, home=rival, away=club).get()
    send(club)
    send(rival)
    swap(game, fixture)
    pair.refresh_from_db()
    assert (fixture.home, pair.home) == (rival, club)
    assert {each.to for each in game.mail.filter(kind="ruling")} == {club.manager, rival.manager}
    advance(game)
    assert home_side(game, fixture)["name"] == rival.name
    assert not game.notices.filter(text__contains="picked for you").exists()
    assert audit(game).faults == []
    with pytest.raises(Refused, match="has been played"):
        take_back_ruling(game, 1)


@mswl
def test_home_advantage_changes_sides_and_comes_back_as_it_was_placed(game, fixture, club, rival):
    number, orders = fixture.number, suggested(club)
    own = replace(orders.lineups[number], home_levels={"Df": 7})
    send(club, replace(orders, lineups=orders.lineups | {number: own}))
    send(rival)
    swap(game, fixture)
    assert lineups(club, fixture.session)[number] == replace(own, home_levels={})
    assert sum(lineups(rival, fixture.session)[number].home_levels.values()) == 7
    take_back_ruling(game, 1)
    assert lineups(club, fixture.session)[number] == own
    assert lineups(rival, fixture.session)[number].home_levels == {}


@mswl
def test_a_club_that_hosts_both_matches_moves_in_by_workbook(game, fixture, tmp_path):
    swap(game, fixture, with_return=False)
    matches = copy_by_workbook(game, tmp_path).fixtures.filter(competition__kind="division")
    assert matches.filter(home__name=fixture.home.name, away__name=fixture.away.name).count() == 2


@mswl
def test_predictions_and_comments_follow(game, fixture, club):
    now, ann = fixture.session, club.manager
    predict(game, ann, 1, now, {match_key(fixture): (3, 1)}, timezone.now())
    thread = {"kind": "match-comment", "thread": match_key(fixture)}
    comment = game.posts.create(number=1, author=ann, body="Easy", **thread)
    swap(game, fixture)
    move(game, fixture)
    assert own_predictions(game, ann) == {}
    advance(game)
    assert own_predictions(game, ann) == {match_key(fixture): (1, 3)}
    comment.refresh_from_db()
    assert (comment.thread, comment.title) == (match_key(fixture), fixture.name)


def test_a_line_up_joins_the_later_orders_and_goes_back(game, fixture, club):
    now, number, referee = fixture.session, fixture.number, fixture.referee
    sent = read_orders(game, send(club)).lineups
    later = Tab(club, session=now + 1).send().lineups
    tab = Tab(club, session=now + 1)
    move(game, fixture)
    assert (fixture.session, fixture.referee) == (now + 1, referee)
    assert number not in lineups(club, now)
    assert lineups(club, now + 1) == later | {number: sent[number]}
    assert "Other orders were sent" not in tab.press("update").html
    take_back_ruling(game, 1)
    assert (lineups(club, now)[number], lineups(club, now + 1)) == (sent[number], later)


@mswl
@pytest.mark.parametrize("excused", [False, True])
def test_a_carried_line_up_is_played_and_avoids_an_nmr_but_the_club_is_reminded(
    game, fixture, club, time_machine, excused
):
    orders, now = suggested(club), fixture.session
    side = replace(orders.lineups[fixture.number], hardness={"Mf": 3})
    send(club, replace(orders, lineups={fixture.number: side}))
    if excused:
        give_notice(club, 1, now, [now + 1], by=club.manager, arrived=timezone.now())
    move(game, fixture)
    play_on_time(game, time_machine)
    assert not game.notices.filter(topic="NMR").exists()
    assert list(missing_clubs(game)) == [club]
    play_on_time(game, time_machine)
    assert home_side(game, fixture)["hardness"] == {"Mf": 3}
    assert not game.notices.filter(topic="NMR").exists()
    assert game.notices.filter(text__contains="the caretaker picked").exists() == excused


@manager
def test_orders_of_two_senders_are_hidden_from_the_gm_once_joined(game, gm, fixture, club):
    send(club)
    Tab(club, gm, session=fixture.session + 1).press("pick-all").send()
    move(game, fixture)
    readable = [read_orders(game, each).lineups for each in visible_orders(club, gm)]
    assert len(readable) == 1 and fixture.number not in readable[0]
    assert not Tab(club, gm, session=fixture.session).players(fixture.number, "DF")
    assert Tab(club, session=fixture.session).players(fixture.number, "DF")


@mswl
def test_a_draft_follows_and_leaves_the_later_orders_alone(game, fixture, club):
    now, number = fixture.session, fixture.number
    later = Tab(club, session=now + 1).send().lineups
    Tab(club).set(number, hardness__Mf=4).press("update")
    move(game, fixture)
    assert f"m{number}-hardness-Mf" not in Tab(club).values
    orders = Tab(club, session=now + 1).press("update").response.context["form"].orders
    assert orders.lineups.pop(number).hardness == {"Mf": 4}
    assert orders.lineups == later


def test_an_undo_puts_the_match_back_with_its_line_up(game, club):
    advance(game)
    now = game.open_session.number
    league = game.fixtures.filter(competition__kind="division", session__gte=now)
    fixture = league.filter(home=club).first()
    was = fixture.session, fixture.home
    sent = Tab(club, session=fixture.session).send().lineups[fixture.number]
    swap(game, fixture)
    move(game, fixture)
    undo_last(game)
    fixture.refresh_from_db()
    assert (fixture.session, fixture.home) == was
    assert lineups(club, fixture.session)[fixture.number] == sent
    assert lineups(club, fixture.session + 1) is None
    assert audit(game).faults == []


@mswl
def test_a_move_outlives_the_undo_of_the_session_that_it_left(game, fixture):
    move(game, fixture)
    advance(game)
    with pytest.raises(Refused, match="can't go back to session"):
        take_back_ruling(game, 1)
    undo_last(game)
    take_back_ruling(game, 1)
    assert game.fixtures.get(number=fixture.number).session == game.open_session.number


@manager
def test_moves_that_cannot_be_played_are_refused(game, fixture):
    end = league_end(load_state(game))
    with pytest.raises(Refused, match=f"league ends in session {end}"):
        move(game, fixture, end + 1)
    with pytest.raises(Refused, match="Choose a later session"):
        move(game, fixture, fixture.session)
    tie = game.fixtures.filter(neutral=True, home_goals=None).first()
    with pytest.raises(Refused, match="Only a league match"):
        move(game, tie)
    with pytest.raises(Refused, match="neutral ground"):
        swap(game, tie)
    own = game.fixtures.filter(competition=fixture.competition, session__lt=end)
    with pytest.raises(Refused, match=f"5 matches in session {end}.*can play 4"):
        for each in own.filter(home=fixture.home) | own.filter(away=fixture.home):
            move(game, each, end)


def test_the_log_names_a_match_that_was_moved_out_of_an_undone_session(game, fixture):
    advance(game)
    undo_last(game)
    move(game, fixture)
    advance(game)
    lines = game.log.get(text__contains="was played again").text.splitlines()
    (moved,) = (line for line in lines if "was moved" in line)
    assert moved.startswith(f"{fixture.home} v {fixture.away} (")
    assert moved.endswith(f"new dice, because it was moved to session {fixture.session}.")
    assert lines[-1].startswith("Every other match")
