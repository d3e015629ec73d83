"""Sending a team sheet: its orders and bids are stored together, or not at all."""

import pytest
from django.utils import timezone

from auctions.bids import read_bids
from auctions.team_sheets import current_sheet, has_sheet_lines, read_sheet, send_sheet
from engine.problems import Refused
from matches.orders import read_orders
from matches.versions import NewerVersion


def sheet_of(club):
    return current_sheet(club, *club.game.open_session.key)


def send(club, text, replaces=0, by=None):
    where = (club, *club.game.open_session.key)
    return send_sheet(
        *where, text, by=by or club.manager, arrived=timezone.now(), replaces=replaces
    )


def with_bid(text, amount):
    return text.replace("no bid", f"{amount}k", 1)


def test_the_filled_in_sheet_can_be_sent_unchanged(club, lots):
    text = sheet_of(club)
    meant = read_sheet(club, *club.game.open_session.key, text).sheet
    sent = send(club, with_bid(text, 900))
    assert meant.bids == ()
    assert [bid.amount for bid in read_bids(sent.bids)] == [900]
    assert read_orders(club.game, sent.orders) == meant.orders
    assert sheet_of(club) == with_bid(text, 900)


def test_a_refused_bid_names_its_line_and_stores_no_orders(club, lots):
    text = with_bid(sheet_of(club), 999_999_999)
    line = next(n for n, each in enumerate(text.splitlines(), start=1) if "999k for" in each)
    with pytest.raises(Refused, match=rf"Line {line}, “Lot \d"):
        send(club, text)
    assert not club.orders.exists()
    assert not club.bids.exists()
    assert not club.game.mail.filter(kind__contains="receipt").exists()


def test_a_sheet_leaves_alone_the_part_that_it_lacks(club, lots):
    orders, _, bids = with_bid(sheet_of(club), 900).partition("Bids:")
    assert send(club, bids).orders is None
    assert send(club, orders).bids is None
    assert [len(read_bids(each)) for each in club.bids.all()] == [1]
    assert read_bids(send(club, "Bids: none").bids) == []
    assert club.orders.count() == 1


def test_only_the_manager_sends_a_sheet_and_never_over_newer_orders(club, rival, lots):
    text = sheet_of(club)
    with pytest.raises(Refused, match="Only its manager"):
        send(club, text, by=club.game.gms.first())
    with pytest.raises(Refused, match=f"These orders are for {rival}"):
        send(rival, text)
    with pytest.raises(NewerVersion):
        send(club, with_bid(text, 900), replaces=4)
    assert not club.bids.exists()


def test_a_message_is_told_from_a_sheet(game):
    assert has_sheet_lines(game, "Hi!\nDf: Fenton\nAnn")
    assert not has_sheet_lines(game, "Thanks!\n\nHome game, so we should win.\nTel: 0123")
