"""Notice of absence, and what a manager is told when someone else picked the side."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone

from auctions.moves import edit_state
from auctions.state import load_state
from gamemaster.controls import advance, pause, postpone
from gamemaster.report_mail import write_report
from matches.absence import excused_clubs, give_notice, sessions_away
from matches.missing_orders import missing_clubs
from tests.games import send, suggested, undo_last
from tests.order_forms import Tab

HOUR = timedelta(hours=1)


def notify(club):
    key = club.game.open_session.key
    give_notice(club, *key, [key[1]], by=club.manager, arrived=timezone.now())


def desk(client, club):
    client.force_login(club.manager)
    return client.get(reverse("desk:desk", args=[club.game.slug]))


def test_a_notice_stays_good_when_the_deadline_is_brought_forward(game, club):
    notify(club)
    postpone(game, game.open_session.key, timezone.now() + HOUR)
    assert list(excused_clubs(game)) == [club]


def test_a_pause_suspends_the_last_moment_for_notice(game, club):
    postpone(game, game.open_session.key, timezone.now() + HOUR)
    pause(game)
    notify(club)
    assert list(excused_clubs(game)) == [club]


@pytest.mark.parametrize("rules", ["mswl"])
def test_notice_too_late_for_one_session_is_saved_for_the_others(game, club, client):
    postpone(game, game.open_session.key, timezone.now() + HOUR)
    assert 'value="3" disabled' in desk(client, club).text
    url = reverse("desk:absence", args=[game.slug, 1, 3])
    page = client.post(url, {"away": [3, 4]}, follow=True).text
    assert "too late for session 3" in page and "saved for session 4" in page
    assert sessions_away(club) == [4]


def test_the_desk_of_an_excused_manager_shows_nothing_as_owed(club, client):
    notify(club)
    badges = {chore.badge for chore in desk(client, club).context["chores"]}
    assert "Excused" in badges and "Not sent" not in badges


@pytest.mark.parametrize(
    ("rules", "excused", "words"),
    [
        ("mswl", False, "5 Youth Coach slots"),
        ("mswl", True, "the caretaker picked your sides"),
        ("manager", False, "Assistant Coach picked the side. That is NMR 1"),
        ("manager", True, "Assistant Coach picked the side. You have no NMR"),
    ],
)
def test_the_desk_and_the_mail_begin_with_who_picked_the_side(
    game, club, client, time_machine, excused, words
):
    if excused:
        notify(club)
    time_machine.move_to(game.open_session.deadline + HOUR)
    advance(game)
    page = desk(client, club).text
    assert page.index(words) < page.index("To do")
    context = write_report(game.mail.filter(kind="report").get()) | {"game": game}
    for form, results in (("txt", "RESULTS"), ("html", "Results")):
        mail = render_to_string(f"mail/report.{form}", context)
        assert mail.index(words) < mail.index(results)


@pytest.mark.parametrize(("rules", "missing"), [("mswl", False), ("manager", True)])
def test_one_line_up_of_two_is_missing_only_where_it_earns_an_nmr(game, club, missing):
    while len((orders := suggested(club)).lineups) < 2:
        advance(game)
    send(club, replace(orders, lineups=dict([orders.lineups.popitem()])))
    assert missing_clubs(game).exists() == missing
    send(club)
    assert not missing_clubs(game).exists()


def nmrs_after_the_deadline(club, time_machine):
    time_machine.move_to(club.game.open_session.deadline + HOUR)
    advance(club.game)
    own = load_state(club.game).clubs[club.number]
    return own.nmrs if club.game.rules == "mswl" else own.absences.nmrs


def put_in_session(game, fixtures, session):
    with edit_state(game) as state:
        for each in state.fixtures:
            if each.number in fixtures:
                each.session = session


@pytest.mark.parametrize("was_known", [False, True])
def test_a_missing_side_is_an_nmr_only_if_its_match_was_known_when_orders_were_sent(
    game, club, time_machine, was_known
):
    now, orders = game.open_session.number, suggested(club)
    if not was_known:
        put_in_session(game, orders.lineups, now + 1)
    send(club, replace(orders, lineups={}))
    put_in_session(game, orders.lineups, now)
    assert list(missing_clubs(game)) == [club]
    marks = len(orders.lineups) if game.rules == "manager" else 1
    assert nmrs_after_the_deadline(club, time_machine) == marks * was_known
    undo_last(game)
    assert nmrs_after_the_deadline(club, time_machine) == marks * was_known


@pytest.mark.parametrize("rules", ["manager"])
def test_orders_sent_ahead_of_a_cup_draw_bring_no_nmr(game, club, time_machine):
    session = load_state(game).plan.manager_cup_groups[0]
    sent = Tab(club, session=session).send().lineups
    while game.open_session.number < session:
        advance(game)
    assert suggested(club).lineups.keys() > sent.keys()
    assert nmrs_after_the_deadline(club, time_machine) == 0
