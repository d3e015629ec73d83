"""Replies go through a real SMTP server into a real Dovecot, and the answers come back by SMTP."""

from datetime import timedelta
from email.message import EmailMessage

import pytest
from django.utils import timezone

from auctions.bids import latest_bids, read_bids
from gamemaster.controls import advance
from gamemaster.game_checks import check_games
from gamemaster.reopening import reopen
from gamemaster.rulings.reopening import reopen_clubs
from gamemaster.seats import dismiss
from leagues.mail import subscription_of, switch_mail
from leagues.sessions import set_deadline
from messaging.models import Inbox, MailedSheet, Reply
from messaging.replies import receiving
from messaging.replies.codes import CODE, prune_sheets
from messaging.replies.polling import read_mailbox
from messaging.replies.switch import choose_replies, queue_sheets, request_sheet
from tests.factories import ClubFactory, GameFactory
from tests.games import play_to_league_matches, send, undo_last
from tests.imap_server import ADDRESS
from tests.mail_server import part
from tests.market import bid, play_to_auction
from tests.messaging.replies.conftest import Manager, sheet_in
from tests.messaging.replies.mail_programs import PROGRAMS, gmail, html_only, iphone, outlook

pytestmark = pytest.mark.one_database
MINUTE = timedelta(minutes=1)


def said(mail):
    return " ".join(part(mail, "plain").split())


def with_headers(reply, **headers):
    for name, value in headers.items():
        del reply[name.replace("_", "-")]
        reply[name.replace("_", "-")] = value
    return reply


def every_layout(*typed):
    for program in PROGRAMS:
        yield program(*typed)
        yield html_only(program(*typed))


# Sheets


def test_each_session_has_one_sheet_and_the_report_has_no_code(ann, rival, mail_server):
    assert ann.sheet_mail["Reply-To"] == ADDRESS
    queue_sheets()
    assert not ann.new_mail()
    advance(ann.club.game)
    queue_sheets()
    queue_sheets()
    report, sheet = ann.new_mail()
    assert f"session {ann.key[1] + 1}" in sheet_in(sheet)
    assert CODE.findall(sheet["Subject"]) not in ([], CODE.findall(ann.sheet_mail["Subject"]))
    for mail in (report, *mail_server.to("bob")):
        assert not CODE.search(mail["Subject"] + said(mail)) and "END OF SHEET" not in said(mail)


def test_the_reminder_has_the_sheet_again(ann):
    session = ann.club.game.open_session
    session.opened_at -= timedelta(days=6)
    set_deadline(session, timezone.now() + 60 * MINUTE)
    check_games(timezone.now())
    (reminder,) = ann.new_mail()
    assert sheet_in(reminder) == ann.sheet
    ann.send(iphone(reminder, "Send."))
    assert ann.in_force() == ann.meant(ann.sheet)


def test_no_code_is_stored(ann):
    ann.send(gmail(ann.sheet_mail, "", ann.swap()))
    stored = str([list(rows.values()) for rows in (MailedSheet.objects, Reply.objects)])
    assert "END OF SHEET" in stored
    assert not CODE.search(stored + str(list(ann.club.game.mail.values())))


# What counts


@pytest.mark.parametrize("rules", ["manager"])
def test_a_changed_sheet_is_saved_from_above_the_quote_or_within_it(ann, mailbox):
    one, other = ann.swap(0, 1), ann.swap(1, 2)
    above = every_layout(ann.sheet_mail, f"Hi Gina,\n\n{one(ann.sheet)}\n\nCheers, Ann")
    within = every_layout(ann.sheet_mail, "Changes below.", other)
    for pair in zip(above, within, strict=True):
        for reply, change in zip(pair, (one, other), strict=True):
            (receipt,) = ann.send(reply)
            assert "Orders received" in receipt["Subject"], said(receipt)
            assert ann.in_force() == ann.meant(change(ann.sheet)) != ann.meant(ann.sheet)
    assert mailbox.contents() == []


def test_a_sheet_can_be_typed_without_its_first_and_last_lines(ann):
    for index, reply in enumerate(PROGRAMS):
        sheet = ann.swap(index % 2, 2)(ann.sheet)
        typed = "\n".join(sheet.splitlines()[1:-1]).lower()
        (receipt,) = ann.send(reply(ann.sheet_mail, typed))
        assert ann.in_force() == ann.meant(sheet), said(receipt)


def test_a_few_lines_above_the_quote_dont_become_the_whole_orders(ann):
    send(ann.club, arrived=timezone.now() - MINUTE)
    ann.new_mail()
    (answer,) = ann.send(gmail(ann.sheet_mail, "SEND\nOrders: none"))
    assert "change them within the quoted sheet" in said(answer)
    assert ann.club.orders.count() == 1


def test_errors_come_by_line_and_the_sheet_can_be_mended_in_that_mail(ann):
    (answer,) = ann.send(outlook(ann.sheet_mail, "", ann.misspell()))
    wrong = sheet_in(answer).splitlines()
    number, line = next((n, line) for n, line in enumerate(wrong, 1) if line not in ann.sheet)
    assert f"Line {number}," in said(answer) and "Did you mean" in said(answer)
    assert "Your orders are still missing" in said(answer) and ann.in_force() is None
    ann.send(iphone(answer, "Sorry", ann.replacing(line, line.replace("q, ", ", ", 1))))
    assert ann.in_force() == ann.meant(ann.sheet)


def test_a_reply_to_a_receipt_can_go_back_to_the_first_sheet(ann):
    (receipt,) = ann.send(gmail(ann.sheet_mail, "", ann.swap()))
    assert ann.send(gmail(receipt, "Thanks!")) == []
    ann.send(gmail(receipt, ann.sheet))
    assert ann.in_force() == ann.meant(ann.sheet)


def test_two_changed_sheets_are_refused(ann):
    (answer,) = ann.send(gmail(ann.sheet_mail, ann.swap(0, 1)(ann.sheet), ann.swap(1, 2)))
    assert "two different changed sheets" in said(answer) and ann.in_force() is None


def test_send_takes_the_sheet_as_it_is_and_is_always_answered(ann):
    switch_mail(subscription_of(ann.club.game, ann.club.manager), off=["receipt"])
    (answer,) = ann.send(html_only(outlook(ann.sheet_mail, "SEND")))
    assert "has been saved" in said(answer) and ann.in_force() == ann.meant(ann.sheet)
    bare = gmail(ann.sheet_mail)
    bare.clear_content()
    bare.set_content("send")
    (answer,) = ann.send(bare)
    assert "already in force" in answer["Subject"] and ann.club.orders.count() == 1


def test_bids_are_read_and_a_part_that_was_only_quoted_undoes_nothing(club, mailbox, mail_server):
    game = club.game
    lot = min(play_to_auction(game), key=lambda lot: lot.reserve)
    ann = Manager(club, mail_server)
    bid(club, {lot.number: lot.reserve + 1})
    ann.send(gmail(ann.sheet_mail, "", ann.swap()))
    assert ann.in_force() == ann.meant(ann.swap()(ann.sheet))
    assert [each.amount for each in read_bids(latest_bids(club, *ann.key))] == [lot.reserve + 1]

    higher = ann.replacing(ann.line(f"lot {lot.number}:"), f"Lot {lot.number}: {lot.reserve + 2}")
    mailbox.put(gmail(ann.sheet_mail, "", higher), at=timezone.now() + MINUTE)
    read_mailbox()
    assert [each.amount for each in read_bids(latest_bids(club, *ann.key))] == [lot.reserve + 2]
    assert club.orders.count() == 1


# What doesn't


@pytest.mark.parametrize("rules", ["mswl", "manager"])
def test_thanks_changes_nothing_and_is_answered_only_once(ann):
    thanks = "Thanks!\nIf you need me, ring.\nSend my regards to Bob.\n\nAnn\nTel: 01632 960000"
    answers = [mail for reply in every_layout(ann.sheet_mail, thanks) for mail in ann.send(reply)]
    (note,) = answers
    assert "nothing was saved" in said(note)
    assert ann.send(outlook(note, "I am away until Monday.")) == []
    assert ann.in_force() is None


def test_thanks_that_quotes_ones_own_earlier_reply_changes_nothing(ann):
    first = gmail(ann.sheet_mail, ann.swap()(ann.sheet))
    ann.send(first)
    send(ann.club)
    ann.send(with_headers(gmail(first, "And thanks."), From="ann@example.org", To=ADDRESS))
    assert Reply.objects.latest("pk").outcome == "unchanged" and ann.club.orders.count() == 2


def test_automatic_mail_is_deleted_with_no_answer(ann, mailbox):
    for headers in [
        {"Auto_Submitted": "auto-replied"},
        {"Precedence": "auto_reply"},
        {"X_Autoreply": "yes"},
        {"Subject": f"Automatic reply: {ann.sheet_mail['Subject']}"},
    ]:
        assert ann.send(with_headers(outlook(ann.sheet_mail, "SEND", ann.swap()), **headers)) == []
    bounce = with_headers(EmailMessage(), From="relay@example.net", To=ADDRESS, Subject="Failure")
    bounce.set_content("Your mail was not delivered.")
    bounce.add_attachment(ann.sheet_mail)
    assert ann.send(bounce, envelope_from="<>") == []
    assert ann.in_force() is None and mailbox.contents() == []


def test_an_unmarked_robot_that_garbles_the_quote_soon_gets_no_answer(ann):
    mail, answers = [ann.sheet_mail], 0
    while mail := ann.send(gmail(mail[0], "Away", lambda text: text.replace("END OF SHEET", "…"))):
        answers += 1
        assert answers <= receiving.MAX_SAME_ANSWERS
    assert ann.in_force() is None


def test_an_unknown_address_gets_nothing_and_the_manager_is_told_once(ann, mail_server, mailbox):
    def reply(sender):
        return with_headers(gmail(ann.sheet_mail, "SEND"), From=sender, Reply_To="eve@example.org")

    (warning,) = ann.send(reply('"ann@example.org" <eve@example.org>'))
    assert "came from eve@example.org" in said(warning) and not CODE.search(str(warning))
    assert ann.send(reply("eve@example.org")) == []
    ann.send(reply("ann@example.org, eve@example.org"))
    assert ann.in_force() is None and mailbox.contents() == []

    (receipt,) = ann.send(reply("Ann@Work.Example"))
    assert "Orders received" in receipt["Subject"]
    assert {mail["To"] for mail in mail_server.received} == {"ann@example.org"}


def test_mail_with_no_code_is_left_exactly_as_it_was(ann, mailbox):
    good = bytes(iphone(ann.sheet_mail, "SEND"))
    mailbox.put(CODE.sub("FP-" + "A" * 16, said(ann.sheet_mail)).encode())
    mailbox.put(b"Subject: Lunch\r\n\r\nAt one?", flags=[rb"\Deleted"])
    mailbox.put(b"From: <@\xff\r\nContent-Type: text/plain; charset=nonsense\r\n\r\n\xff\0")
    mailbox.put(b"Content-Type: text/html\r\n\r\n")
    mailbox.put(ann.sheet_mail)  # The mailbox is the manager's own.
    mailbox.put(good)
    read_mailbox()
    assert mailbox.contents() == [set(), {rb"\Deleted"}, set(), set(), set()]
    assert len(ann.new_mail()) == ann.club.orders.count() == 1


def test_codes_die_with_the_seat_and_with_the_switch(ann, mailbox):
    club, user = ann.club, ann.club.manager
    choose_replies(club, is_on=False, addresses=[])
    assert ann.send(gmail(ann.sheet_mail, "SEND")) == []
    again = Manager(club, ann.server)
    assert again.send(gmail(ann.sheet_mail, "SEND")) == []

    dismiss(club, user.pk, "vacant", "Gone")
    back = Manager(ClubFactory(game=club.game, number=club.number, manager=user), ann.server)
    assert back.send(gmail(again.sheet_mail, "SEND")) == []
    assert not club.orders.exists() and mailbox.contents() == []


def test_a_code_is_for_one_club_in_one_game_and_one_session(ann, mail_server):
    game = GameFactory(slug="second", test_seed="2")
    number = play_to_league_matches(game).home.number
    second = Manager(ClubFactory(game=game, number=number, manager=ann.club.manager), mail_server)
    (answer,) = second.send(gmail(second.sheet_mail, ann.swap()(ann.sheet)))
    assert "not saved" in answer["Subject"]
    second.send(gmail(second.sheet_mail, "SEND"))
    assert second.in_force() and not ann.in_force()

    advance(ann.club.game)
    ann.new_mail()
    late = gmail(ann.sheet_mail, "SEND")
    ann.server.mailboxes[ADDRESS](late, at=timezone.now() + MINUTE)
    read_mailbox()
    (answer,) = ann.new_mail()
    assert "has already been played" in said(answer) and not ann.club.orders.exists()


# Order and repeats


def test_a_mail_that_is_delivered_or_fetched_twice_makes_one_version(ann, mailbox):
    reply = gmail(ann.sheet_mail, "", ann.swap())
    ann.post(reply)
    assert len(ann.send(reply)) == 1
    send(ann.club)
    ann.new_mail()
    mailbox.put(reply, at=timezone.now() + MINUTE)
    Inbox.objects.update(uid_validity=0)
    read_mailbox()
    assert ann.new_mail() == [] and ann.club.orders.count() == 2 and mailbox.contents() == []


def test_an_older_mail_never_replaces_newer_orders(ann, mailbox):
    send(ann.club)
    ann.new_mail()
    reply = with_headers(gmail(ann.sheet_mail, "", ann.swap()), Date="1 Jan 2099 12:00 +0000")
    mailbox.put(reply, at=timezone.now() - MINUTE)
    read_mailbox()
    (answer,) = ann.new_mail()
    assert "were sent after this mail arrived" in said(answer) and ann.club.orders.count() == 1


def test_a_session_that_is_played_again_is_followed_by_a_new_sheet(ann):
    game = ann.club.game
    for _ in range(2):
        advance(game)
        queue_sheets()
        assert "Your team sheet" in ann.new_mail()[-1]["Subject"]
        undo_last(game)


def test_after_an_undo_a_code_works_only_if_the_gm_reopens_the_orders(ann, gm):
    game = ann.club.game
    advance(game)
    queue_sheets()
    undo_last(game)
    queue_sheets()
    assert not any("team sheet" in mail["Subject"] for mail in ann.new_mail())
    (answer,) = ann.send(gmail(ann.sheet_mail, "SEND"))
    assert "Only the GM can reopen" in said(answer) and ann.in_force() is None

    reopen_clubs(game, ann.key, [ann.club.number], "A fault", gm, bids=True)
    queue_sheets()
    assert "Your team sheet" in ann.new_mail()[-1]["Subject"]
    ann.send(gmail(ann.sheet_mail, "SEND"))
    assert ann.in_force()


def test_a_restore_is_followed_by_a_new_sheet(ann):
    reopen(ann.club.game, "Restored.", "after a restore")
    queue_sheets()
    assert sheet_in(*ann.new_mail()) == ann.sheet


def test_codes_are_forgotten_a_month_on_but_not_while_their_session_waits(ann):
    later = timezone.now() + timedelta(days=31)
    prune_sheets(later)
    assert MailedSheet.objects.count() == 1
    advance(ann.club.game)
    prune_sheets(later)
    assert not MailedSheet.objects.exists()


# Limits


def test_a_mail_over_the_size_limit_is_refused_and_deleted(ann, mailbox):
    reply = gmail(ann.sheet_mail, "SEND")
    reply.add_attachment(bytes(800_000), "image", "jpeg")
    mailbox.put(reply)
    read_mailbox()
    (answer,) = ann.new_mail()
    assert "over 1 MB" in said(answer) and ann.in_force() is None and mailbox.contents() == []


def test_too_many_mails_are_refused_once_and_then_ignored(ann, monkeypatch):
    monkeypatch.setattr(receiving, "REPLIES", receiving.RateLimit(2, 60 * MINUTE))
    answers = [ann.send(gmail(ann.sheet_mail, "", ann.swap(n % 2, 2))) for n in range(4)]
    assert [len(each) for each in answers] == [1, 1, 1, 0] and ann.club.orders.count() == 2
    assert "You can still use the order form" in said(answers[2][0])
    Reply.objects.update(arrived_at=timezone.now() - 61 * MINUTE)
    request_sheet(ann.club)
    ann.send(gmail(ann.new_mail()[0], ann.swap(0, 1)(ann.sheet)))
    assert ann.club.orders.count() == 3
