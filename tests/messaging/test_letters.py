import re
from datetime import timedelta
from html import unescape
from zoneinfo import ZoneInfo

import pytest
from django.contrib.humanize.templatetags.humanize import ordinal
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from auctions.state import read_lot
from gamemaster import tasks
from gamemaster.controls import advance, pause
from gamemaster.game_checks import check_games
from gamemaster.seats import dismiss
from gamemaster.undo import undo
from leagues.mail import queue_mail, tell_gms
from leagues.sessions import set_deadline
from matches.absence import give_notice
from messaging.outbox import send_due
from tests.factories import ClubFactory, GameFactory
from tests.games import send
from tests.mail_server import part
from tests.market import bid, play_to_auction, set_balance

HOUR = timedelta(hours=1)
one_rule_set = pytest.mark.parametrize("rules", ["mswl"])


def both_parts(message):
    return part(message, "plain"), unescape(part(message, "html"))


def test_a_report_has_the_clubs_results_place_news_and_deadline(club, rival, fixture, mail_server):
    game = club.game
    advance(game)
    for text, audience, about in [
        ("Ours in public", "public", club),
        ("Ours alone", "club", club),
        ("Theirs alone", "club", rival),
        ("For the GM", "gm", club),
    ]:
        game.notices.create(
            turn=game.turn, in_run=True, topic="T", text=text, audience=audience, club=about.number
        )
    send_due()
    (message,) = mail_server.to("ann")
    fixture.refresh_from_db()
    place = club.standings.get(turn=game.turn, competition=fixture.competition).place
    deadline = game.open_session.deadline.astimezone(ZoneInfo("Europe/London"))
    assert fixture.score not in message["Subject"]
    for body in both_parts(message):
        for wanted in (fixture.score, rival.name, ordinal(place), "Ours in public", "Ours alone"):
            assert wanted in body
        assert f"{deadline:%B}, 20:00 {deadline:%Z}" in body
        assert "Theirs alone" not in body and "For the GM" not in body


@one_rule_set
def test_an_undone_report_is_dropped_and_the_rerun_sends_its_own(club, mail_server):
    game = club.game
    undo(game, advance(game).pk)
    advance(game)
    send_due()
    assert [mail.state for mail in game.mail.filter(kind="report").order_by("pk")] == [
        "dropped",
        "sent",
    ]


@one_rule_set
def test_a_dismissed_manager_gets_no_report(club, mail_server):
    advance(club.game)
    dismiss(club, club.manager_id, "computer", "Gone quiet")
    send_due()
    assert club.game.mail.get(kind="report").state == "dropped"


def test_reports_cost_the_run_the_same_queries_for_one_manager_as_for_four(db):
    def mail_queries(managers):
        game = GameFactory(rules="mswl", slug=f"game-{managers}")
        for club in game.clubs.filter(division=1)[:managers]:
            ClubFactory(game=game, number=club.number)
        with CaptureQueriesContext(connection) as queries:
            advance(game)
        assert game.mail.filter(kind="report").count() == managers
        return sum("_mail" in each["sql"] or "auth_user" in each["sql"] for each in queries)

    assert mail_queries(1) == mail_queries(4)


def test_a_receipt_is_a_copy_of_the_orders_and_a_double_click_gets_one(club, rival, mail_server):
    version = send(club)
    send(club)
    send_due()
    (message,) = mail_server.received
    assert message["To"] == "ann@example.org"
    keeper = club.players.filter(position__iexact="gk").order_by("-skill")[0]
    for body in both_parts(message):
        assert keeper.name in body and "Version 1" in body and ", from" not in body
        assert f"{version.sent_at.astimezone(ZoneInfo('Europe/London')):%H:%M:%S}" in body


@one_rule_set
def test_a_receipt_tells_the_manager_who_else_sent_his_orders(club, gm, mail_server):
    version = send(club)
    version.sent_by = gm
    version.save()
    send_due()
    (message,) = mail_server.to("ann")
    assert all(f", from {gm}." in body for body in both_parts(message))


@one_rule_set
def test_a_notice_with_no_link_of_its_own_leads_to_the_game_or_the_console(
    club, gm, mail_server, settings
):
    game, site = club.game, settings.SITE_URL
    queue_mail(game, club.manager, "ruling", "A fine", "You are fined.")
    queue_mail(game, club.manager, "message", "A message", f"Read it at {site}/inbox/")
    tell_gms(game, "Held", "A session is held.")
    send_due()
    fine, alert, held = mail_server.received
    front_page = re.compile(rf"{site}/games/{game.slug}/[\s\"]")
    assert all("A fine" in body and front_page.search(body) for body in both_parts(fine))
    assert not any(front_page.search(body) for body in both_parts(alert))
    assert all(f"{site}/admin/games/{game.slug}/" in body for body in both_parts(held))


@one_rule_set
def test_an_announcement_is_set_as_on_the_site(club, mail_server):
    queue_mail(club.game, club.manager, "announcement", "News", "**Cup week** <b>is here</b>")
    send_due()
    html = part(mail_server.received[0], "html")
    assert "<strong>Cup week</strong> &lt;b&gt;is here" in html


def test_bids_get_a_receipt_for_their_last_version_alone(game, club, mail_server):
    lot = next(read_lot(row) for row in play_to_auction(game) if row.detail["player"])
    set_balance(club, 900)
    game.mail.all().delete()
    bid(club, {lot.number: 777})
    bid(club, {lot.number: 888})
    send_due()
    (message,) = mail_server.received
    for body in both_parts(message):
        assert lot.player.name in body and "888k" in body and "Version 2" in body
    bid(club, {})
    send_due()
    assert all("passing on this auction" in body for body in both_parts(mail_server.received[1]))


@pytest.fixture
def deadline(club):
    """Five days away."""
    set_deadline(club.game.open_session, timezone.now() + 120 * HOUR)
    return club.game.open_session.deadline


def reminded(game):
    return list(game.mail.filter(kind="reminder").values_list("to__username", flat=True))


def test_one_reminder_goes_a_day_ahead_to_whoever_has_sent_nothing(
    club, rival, deadline, mail_server, time_machine
):
    send(rival)
    time_machine.move_to(deadline - 25 * HOUR)
    tasks.check_games()
    assert reminded(club.game) == []
    time_machine.move_to(deadline - 23 * HOUR)
    tasks.check_games()
    tasks.check_games()
    send_due()
    assert reminded(club.game) == ["ann"]
    (message,) = mail_server.to("ann")
    assert all(rival.name in body and "/desk/" in body for body in both_parts(message))


@one_rule_set
def test_with_ten_hours_to_a_session_the_reminder_comes_after_five(club):
    session = club.game.open_session
    set_deadline(session, session.opened_at + 10 * HOUR)
    check_games(session.opened_at + 4 * HOUR)
    assert reminded(club.game) == []
    check_games(session.opened_at + 6 * HOUR)
    assert reminded(club.game) == ["ann"]


@one_rule_set
def test_a_manager_who_gave_notice_is_not_reminded(club, rival, deadline):
    now = club.game.open_session
    give_notice(club, now.season, now.number, [now.number], by=club.manager, arrived=timezone.now())
    check_games(deadline - HOUR)
    assert reminded(club.game) == ["bob"]


@one_rule_set
@pytest.mark.parametrize("by", ["deadline", "orders", "run", "pause"])
def test_an_overtaken_reminder_is_dropped(club, deadline, mail_server, time_machine, by):
    time_machine.move_to(deadline - HOUR)
    check_games(timezone.now())
    {
        "deadline": lambda: time_machine.shift(2 * HOUR),
        "orders": lambda: send(club),
        "run": lambda: advance(club.game),
        "pause": lambda: pause(club.game),
    }[by]()
    send_due()
    assert club.game.mail.get(kind="reminder").state == "dropped"
