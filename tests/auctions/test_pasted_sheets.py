"""The order form's paste box, and receipts as a start for the next session."""

import pytest

from auctions.bids import read_bids
from auctions.team_sheets import current_sheet, orders_sheet, print_sheet
from engine.manager.team.orders import Preseason
from engine.team_sheet.format import TeamSheet
from gamemaster.controls import advance
from tests.factories import ClubFactory, UserFactory
from tests.games import suggested, undo_last
from tests.order_forms import Tab


def paste(tab, text):
    return tab.set(None, sheet=text).press("paste")


def names_in(sheet, label):
    line = next(each for each in sheet.splitlines() if each.lower().startswith(label))
    return line.partition(": ")[2].split(", ")


def test_a_pasted_sheet_is_sent_with_its_bids(club, lots):
    sheet = print_sheet(club, *club.game.open_session.key, TeamSheet(orders=suggested(club)))
    lot = lots[0].number
    tab = paste(Tab(club), sheet.replace("END OF", f"Lot {lot}: 900k\nEND OF"))
    assert (tab.values["sheet"], club.orders.count(), club.bids.count()) == ([""], 0, 0)
    assert f"Lot {lot}: 900k" in tab.open().press("review").html
    tab.send()
    assert sorted(tab.response.context["sheet"].replace(",", "").split()) == sorted(
        sheet.replace(",", "").split()
    )
    assert [(bid.lot, bid.amount) for bid in read_bids(club.bids.get())] == [(lot, 900)]
    assert not club.drafts.exists()


def test_a_refused_sheet_stays_in_its_box_and_holds_back_send(club):
    tab = Tab(club)
    before = {name: value for name, value in tab.values.items() if name.startswith("m")}
    paste(tab, "Match 1\nDf: <b>Nobody")
    assert "Line 2, “Df: &lt;b&gt;Nobody”" in tab.html
    assert {name: tab.values[name] for name in before} == before
    assert "You have pasted a team sheet" in tab.press("send").html
    assert tab.open().values["sheet"] == ["Match 1\nDf: <b>Nobody"]
    assert not club.orders.exists()


def test_a_sheet_pasted_after_an_undo_is_not_said_to_be_ready_to_send(club, fixture):
    game = club.game
    sheet = print_sheet(club, *game.open_session.key, TeamSheet(orders=suggested(club)))
    advance(game)
    undo_last(game)
    tab = paste(Tab(club), sheet)
    assert "unless the GM reopens the orders" in tab.html
    assert "Only the GM can reopen them" in tab.press("send").html
    assert not club.orders.exists()


def test_the_gm_pastes_a_sheet_but_cannot_bid(club, lots):
    sheet = current_sheet(club, *club.game.open_session.key).replace("no bid", "900k", 1)
    tab = paste(Tab(club, user=club.game.gms.first()), sheet)
    assert "Only the manager can send bids" in tab.html
    assert tab.send().lineups.keys() == suggested(club).lineups.keys()
    assert not club.bids.exists()


def test_last_weeks_receipt_is_a_start_for_this_weeks(club):
    game = club.game
    tab = Tab(club)
    tab.send()
    receipt = tab.response.context["sheet"]
    advance(game)
    vars(game).pop("open_session", None)
    still_fit = current_sheet(club, *game.open_session.key)  # The match may have hurt someone.
    forward, defender = (
        next(name for name in names_in(receipt, area) if name in still_fit) for area in ("fw", "df")
    )
    swapped = receipt.replace(forward, "?").replace(defender, forward).replace("?", defender)
    tab = paste(Tab(club), swapped)
    assert "That sheet was for another session" in tab.html
    tab.send()
    assert forward in names_in(tab.response.context["sheet"], "df")
    assert defender in names_in(tab.response.context["sheet"], "fw")


@pytest.mark.parametrize("rules", ["manager"])
def test_pasted_preseason_choices_are_sent_and_only_their_manager_reads_them(game, gm):
    club = ClubFactory(game=game, number=game.clubs.first().number, manager=UserFactory())
    rival = game.clubs.last()
    tab = paste(Tab(club), f"Buy CPs: 999\nRivals: {rival}")
    assert "Line 1, “Buy CPs: 999”: You can buy" in tab.html
    orders = paste(tab, f"Buy CPs: 0\nRivals: {rival}").send()
    assert orders.preseason == Preseason(cps=0, rivals=(rival.number,))
    assert f"Rivals: {rival}" in tab.response.context["sheet"]
    assert "Rivals" not in orders_sheet(club, 1, 0, orders, gm)
