from datetime import timedelta

import pytest
import time_machine
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from clubs.models import StandIn
from gamemaster.controls import advance
from gamemaster.run import play_open_session, run_if_due
from leagues.lock import locked
from leagues.sessions import set_deadline
from tests.factories import UserFactory
from tests.games import send

PASSWORD = "nine tall goalposts"
NAMES = {"name": " Real  Ponteland ", "stadium": "The Bog", "nickname": "The Newts"}


@pytest.fixture
def rules():
    return "mswl"


def sign_up(browser, name):
    data = {"username": name, "email": f"{name}@example.org"}
    browser.post("/accounts/signup/", data | {"password1": PASSWORD, "password2": PASSWORD})
    return User.objects.filter(username=name).first()


def newcomer(link, name):
    browser = Client()
    browser.get(link)
    sign_up(browser, name)
    return browser


def as_user(user):
    browser = Client()
    browser.force_login(user)
    return browser


def invitation(console, **data):
    console.post("managers", **{"places": 1} | data)
    return console.game.invitations.first().get_absolute_url()


def test_an_invitation_opens_sign_up_and_the_newcomer_names_the_club(console, game):
    assert sign_up(Client(), "stranger") is None
    link, club = invitation(console), game.clubs.first()
    assert link in console.get("managers")
    newcomer(link, "nina").post(link, {"club": club.pk} | NAMES)
    club.refresh_from_db()
    assert (club.manager.username, club.name, club.stadium) == ("nina", "Real Ponteland", "The Bog")
    assert (club.seat, club.detail["took_over"]) == ("manager", [1, 1])
    assert "nina has chosen Real Ponteland" in console.get("console")


def test_a_link_serves_as_many_people_as_it_has_places(console, game):
    link = invitation(console, places=2)
    browsers = [newcomer(link, name) for name in ("nina", "noel", "nora")]
    answers = [
        b.post(link, {"club": c.pk}) for b, c in zip(browsers, game.clubs.all()[:3], strict=True)
    ]
    assert [answer.status_code for answer in answers] == [302, 302, 404]


def test_a_withdrawn_or_expired_link_opens_nothing(console, game):
    link = invitation(console)
    with time_machine.travel(timezone.now() + timedelta(days=15)):
        assert Client().get(link).status_code == 404
    console.post("withdraw_invitation", game.invitations.get().pk)
    newcomer(link, "nina")
    assert not User.objects.filter(username="nina").exists()


def test_an_open_link_offers_vacant_seats_first_and_never_a_promised_club(console, game):
    promised, vacant, computer = game.clubs.all()[:3]
    console.post("make_vacant", promised.number)
    console.post("make_vacant", vacant.number)
    invitation(console, club=promised.pk)
    link = invitation(console)
    browser = newcomer(link, "nina")
    for club in (promised, computer):
        assert "just been taken" in browser.post(link, {"club": club.pk}).text
    assert browser.post(link, {"club": vacant.pk}).status_code == 302


def test_a_taken_name_is_refused_and_costs_neither_the_place_nor_the_typing(console, game):
    link, (club, other) = invitation(console), game.clubs.all()[:2]
    page = newcomer(link, "nina").post(link, NAMES | {"club": club.pk, "name": other.name.upper()})
    assert "already a club called" in page.text and "The Newts" in page.text
    assert (game.invitations.get().places, game.clubs.exclude(manager=None).count()) == (1, 0)


def test_names_are_chosen_once_unless_the_gm_vetoes_them(console, game, club):
    former, ann = club.name, as_user(club.manager)
    naming = reverse("public:name_club", args=[game.slug])
    ann.post(naming, NAMES)
    assert "has been named" in ann.post(naming, {"name": "Second Thoughts"}).text
    console.post("veto_names", club.number, reason="Not a real place")
    club.refresh_from_db()
    assert club.name == former
    log = Client().get(reverse("public:log", args=[game.slug])).text
    assert "Not a real place" in log and "Ponteland" not in log
    assert ann.post(naming, {"name": "Second Thoughts"}).status_code == 302


def test_a_visitor_applies_and_finds_the_invitation_on_the_applications_page(console, game):
    visitor, club = Client(), game.clubs.first()
    form = {"name": "Vic", "email": "vic@example.org", "message": "<b>Keen</b>"}
    status_page = visitor.post(reverse("public:jobs", args=[game.slug]), form).url
    assert sign_up(visitor, "vic") is None
    assert "applications waiting: 1" in console.get("console")
    assert "&lt;b&gt;Keen" in console.get("managers")
    console.post("accept_application", game.applications.get().pk, club=club.pk)
    link = game.invitations.get().get_absolute_url()
    assert link in visitor.get(status_page).text
    newcomer(link, "vic").post(link, {"club": club.pk})
    assert game.clubs.get(manager__username="vic") == club


@pytest.mark.parametrize("answer", ["accept", "decline"])
def test_an_applicant_with_an_account_is_answered_once(console, game, answer):
    user, club = UserFactory(username="una"), game.clubs.first()
    jobs = reverse("public:jobs", args=[game.slug])
    for _ in range(2):
        as_user(user).post(jobs)
    application = game.applications.get()
    console.post(f"{answer}_application", application.pk, club=club.pk)
    assert "already been answered" in console.post("decline_application", application.pk)
    assert user.clubs.exists() == (answer == "accept")
    assert game.mail.filter(to=user, kind="seat").count() == 1


def test_a_closed_job_centre_takes_no_application(game):
    game.takes_applications = False
    game.save()
    Client().post(reverse("public:jobs", args=[game.slug]), {"name": "V", "email": "v@example.org"})
    assert not game.applications.exists()


def test_dismissal_ends_access_and_lapses_what_is_unplayed(console, game, club, rival):
    ann = as_user(club.manager)
    send(club)
    advance(game)
    send(club)
    console.post("stand_in", club.number, user="BOB")
    assert StandIn.objects.get().user == rival.manager
    console.post("dismiss", club.number, manager=club.manager_id, seat="vacant", reason="Resigned")
    club.refresh_from_db()
    assert (club.manager, club.seat, club.detail["took_over"]) == (None, "vacant", None)
    assert list(club.orders.values_list("session", flat=True)) == [game.open_session.number - 1]
    assert not StandIn.objects.exists()
    assert ann.get(reverse("public:name_club", args=[game.slug])).status_code == 403
    tenure = club.tenures.get()
    assert tenure.first_turn == tenure.last_turn == game.turn


def test_a_stale_page_does_not_dismiss_the_next_manager(console, club, rival):
    page = console.post("dismiss", club.number, manager=rival.manager_id, seat="vacant", reason="x")
    club.refresh_from_db()
    assert "no longer manages" in page and club.manager.username == "ann"


def test_the_gm_can_take_one_club(console, game, gm):
    console.post("take_club", 1)
    assert "already manages" in console.post("take_club", 2)
    assert gm.clubs.get().number == 1


def test_a_dismissed_manager_cannot_come_back_by_the_groups_link(console, club):
    link, ann = invitation(console, places=2), as_user(club.manager)
    console.submit("dismiss", club.number, reason="Abuse")
    assert "You have left this game" in ann.post(link, {"club": club.pk}).text


def test_an_nmr_warning_stays_on_the_console_until_the_manager_goes(console, game, club):
    for _ in range(2):
        set_deadline(game.open_session, timezone.now(), forced=True)
        run_if_due(game.open_session.pk)
        console.post("console")
    advance(game)
    assert "2 NMRs this season" in console.get("console")
    console.submit("dismiss", club.number, reason="Silent")
    assert "NMRs this season" not in console.get("console")


def test_the_desk_asks_a_new_manager_for_names_until_they_are_given(game, club):
    ann, naming = as_user(club.manager), reverse("public:name_club", args=[game.slug])
    assert naming in ann.get(reverse("desk:desk", args=[game.slug])).text
    assert naming not in ann.post(naming, NAMES, follow=True).text


def test_a_manager_resigns_and_leaves_as_if_dismissed(console, game, club, gm):
    ann, address = as_user(club.manager), reverse("desk:resign", args=[game.slug])
    send(club)
    assert address in ann.get(reverse("desk:settings", args=[game.slug])).text
    assert "Tick this to resign" in ann.post(address, {"reason": "Moving house"}).text
    page = ann.post(address, {"reason": "Moving house", "sure": "on"}, follow=True)
    assert "You have resigned" in page.text
    club.refresh_from_db()
    assert (club.manager, club.seat, club.orders.count()) == (None, "vacant", 0)
    assert club.tenures.get().last_turn == game.turn
    assert game.log.first().text == f"ann has resigned as manager of {club}. Reason: Moving house"
    assert "ann has resigned" in game.mail.get(kind="gm", to=gm).text
    assert f"ann has left {club}." in console.get("console")


def test_resigning_cannot_withdraw_orders_after_the_deadline(game, club):
    send(club)
    with time_machine.travel(game.open_session.deadline + timedelta(seconds=1)):
        page = as_user(club.manager).post(reverse("desk:resign", args=[game.slug]), {"sure": "on"})
    assert "has passed" in page.text
    assert club.orders.count() == 1


def test_an_mswl_gm_is_mailed_at_a_managers_second_nmr_and_not_the_first(game, club, gm):
    for mails in (0, 1):
        with time_machine.travel(game.open_session.deadline + timedelta(minutes=1)), locked(game):
            play_open_session(game)
        assert game.mail.filter(kind="gm").count() == mails
    mail = game.mail.get(kind="gm")
    assert (mail.to, mail.text) == (gm, game.notices.get(audience="gm").text)
