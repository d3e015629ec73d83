"""Notices of absence that the GM records, and orders that the GM enters."""

from datetime import timedelta

import pytest

from clubs.seats import hand_over
from engine.problems import Refused
from gamemaster.audit import audit
from gamemaster.controls import advance
from gamemaster.rulings.absences import record_notice
from leagues.documents import unpack
from matches.absence import excused_clubs, sessions_away
from matches.orders import latest_orders
from tests.factories import ClubFactory
from tests.games import open_fixtures, send, take_back_ruling, undo_last
from tests.order_forms import Tab

pytestmark = pytest.mark.one_database
mswl = pytest.mark.parametrize("rules", ["mswl"])


@mswl
def test_the_gm_can_record_a_notice_even_after_the_deadline(game, club, gm, time_machine):
    session = game.open_session
    time_machine.move_to(session.deadline + timedelta(hours=1))
    record_notice(club, session.key, [session.number], "By phone", gm)
    assert list(excused_clubs(game)) == [club]
    assert game.log.first().text.endswith("Reason: By phone")
    assert game.mail.filter(to=club.manager, kind="ruling").exists()
    with pytest.raises(Refused, match="already"):
        record_notice(club, session.key, [session.number], "Again", gm)


@mswl
def test_a_notice_for_the_gms_own_club_is_marked_and_outlives_an_undo(game, fixture, gm):
    club, session = ClubFactory(game=game, manager=gm), game.open_session
    record_notice(club, session.key, [session.number], "Ill", gm)
    assert f"{club} is managed by gina" in game.log.first().text
    undo_last(game)
    assert sessions_away(club) == [session.number]
    take_back_ruling(game, 1)
    assert sessions_away(club) == []


def test_entered_orders_need_a_reason_and_give_way_when_taken_back(game, gm, club):
    own = send(club)
    tab = Tab(club, gm).press("pick-all")
    assert "Give a reason" in tab.press("send").html
    tab.set(None, reason="Her phone is lost").post("send")
    tab.post("send")
    assert game.rulings.get().reason == "Her phone is lost"
    assert latest_orders(club, 1, own.session).sent_by == gm
    take_back_ruling(game, 1)
    assert latest_orders(club, 1, own.session) == own


@mswl
def test_taking_orders_back_never_deletes_the_managers_own(game, gm, club):
    Tab(club, gm).press("pick-all").send()
    send(club)
    with pytest.raises(Refused, match="no longer in force"):
        take_back_ruling(game, 1)


@pytest.mark.parametrize("seat", ["computer", "vacant"])
def test_orders_for_a_club_with_no_manager_are_played(game, gm, fixture, seat):
    club = game.clubs.get(pk=fixture.home_id)
    hand_over(club, seat)
    ClubFactory(game=game, number=fixture.away.number, manager=gm)
    tab = Tab(club, gm).press("pick-all")
    if game.rules == "mswl":
        tab.set(fixture.number, hardness__Gk=1, hardness__Mf=2, hardness__Fw="")
        ordered = {"hardness": {"Gk": 1, "Mf": 2}}
    else:
        tab.set(fixture.number, tactic="S")
        ordered = {"tactic": "S"}
    tab.send()
    assert f"plays {fixture.away}, which a GM manages" in game.log.first().text
    advance(game)
    side = unpack(game.matches.get(fixture=fixture).file)["home"]
    assert {name: side[name] for name in ordered} == ordered
    assert audit(game).faults == []
    with pytest.raises(Refused, match="has been played"):
        take_back_ruling(game, 1)


@mswl
def test_orders_for_a_non_league_club_are_played(game, gm):
    tie = open_fixtures(game).filter(home__seat="non-league").first()
    Tab(tie.home, gm).press("pick-all").set(tie.number, hardness__Mf=2).send()
    advance(game)
    assert unpack(game.matches.get(fixture=tie).file)["home"]["hardness"] == {"Mf": 2}
