"""Absence, who may order for a club, and what each may read."""

from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from auctions.state import load_state
from clubs.models import StandIn
from engine.problems import Refused
from gamemaster.inputs import gather_inputs
from gamemaster.run import play_open_session
from leagues.lock import locked
from matches.absence import give_notice
from matches.orders import send_orders
from matches.permissions import order_role
from tests.factories import UserFactory
from tests.games import suggested
from tests.order_forms import Tab

SECOND = timedelta(seconds=1)


@pytest.fixture
def sam(club):
    user = UserFactory(username="sam")
    StandIn.objects.create(club=club, user=user)
    return user


@pytest.fixture(params=["gm", "sam"])
def deputy(request):
    return request.getfixturevalue(request.param)


def notify(club, hours_ahead=48, late=timedelta(0), away=None):
    session = club.game.open_session
    arrived = session.deadline - timedelta(hours=hours_ahead) + late
    away = [session.number] if away is None else away
    give_notice(club, 1, session.number, away, by=club.manager, arrived=arrived)


def test_notice_in_time_lifts_the_nmr_mark(game, club, rival):
    notify(club)
    with locked(game):
        play_open_session(game)
    marked = game.notices.filter(text__regex=r"marked NMR|is NMR 1")
    assert set(marked.values_list("club", flat=True)) == {rival.number}


@pytest.mark.parametrize(("rules", "hours"), [("mswl", 48), ("manager", 0)])
def test_notice_closes_as_the_rulebook_says(game, club, hours):
    with pytest.raises(Refused):
        notify(club, hours, late=SECOND)
    notify(club, hours)
    assert gather_inputs(game, {}, load_state(game)).excused == {club.number}


def test_notice_can_be_withdrawn(game, club):
    notify(club)
    notify(club, away=[])
    assert not gather_inputs(game, {}, load_state(game)).excused


def test_notice_is_given_from_the_desk_and_the_gm_is_told(game, club, client, gm):
    client.force_login(club.manager)
    later = game.open_session.number + 1
    url = reverse("desk:absence", args=[game.slug, 1, game.open_session.number])
    assert "has been saved" in client.post(url, {"away": [later]}, follow=True).text
    assert club.absences.get().session == later
    assert game.mail.filter(to=gm, subject__contains="Notice of absence").exists()
    assert "still to come" in client.post(url, {"away": [99]}).text


@pytest.mark.parametrize("rules", ["mswl"])
def test_in_mswl_a_stand_in_needs_notice(club, sam):
    assert Tab(club, sam).response.status_code == 403


@pytest.mark.parametrize("rules", ["manager"])
def test_in_the_manager_a_stand_in_needs_no_notice(game, club, sam):
    assert order_role(club, sam, 1, game.open_session.number) == "stand-in"


def test_the_gm_may_enter_orders_without_notice_and_the_manager_gets_a_copy(game, club, gm):
    Tab(club, gm).press("pick-all").send()
    assert game.log.first().text.startswith(f"The GM sent orders for {club}")
    assert game.mail.filter(kind="receipt", to=club.manager).exists()


def test_cover_starts_blank_and_is_logged(game, club, fixture, deputy):
    notify(club)
    Tab(club).send()
    tab = Tab(club, deputy)
    assert not any(
        tab.players(fixture.number, line)
        for line in ("Df", "DF")
        if f"m{fixture.number}-{line}" in tab.values
    )
    assert "Pick at least one side" in tab.set(None, reason="Ill").press("send").html
    tab.press("pick-all").send()
    assert club.orders.latest("pk").sent_by == deputy
    assert game.log.filter(by=deputy.username, text__contains=f"sent orders for {club}").exists()


def test_the_right_is_checked_again_when_orders_are_sent(game, club, sam):
    notify(club)
    orders, ann, session = suggested(club), club.manager, game.open_session.number
    StandIn.objects.all().delete()
    game.clubs.filter(pk=club.pk).update(manager=game.gms.get())
    for sender in (sam, ann):
        with pytest.raises(Refused, match="Only its manager"):
            send_orders(club, 1, session, orders, by=sender, arrived=timezone.now(), replaces=0)


def test_a_stand_in_has_no_desk(game, sam, client):
    client.force_login(sam)
    assert client.get(reverse("desk:desk", args=[game.slug])).status_code == 403


def test_nobody_else_can_tell_what_a_manager_has_sent_drafted_or_saved(
    game, club, rival, fixture, gm, sam
):
    """Each reader's pages are the same before and after she changes all three."""
    notify(club)
    number, where = fixture.number, [game.slug, 1, fixture.session]
    pages = [
        reverse("desk:club_orders", args=[*where, club]),
        reverse("desk:versions", args=[*where, club]),
        reverse("desk:receipt", args=[*where, club, 1]),
        reverse("desk:orders", args=where),
    ]

    def seen():
        found = []
        for reader in (rival.manager, gm, sam, None):
            client = Client()
            if reader:
                client.force_login(reader)
            tab = Tab(rival, client=client)
            for page in pages:
                tab.open(page)
                assert "Secret plan" not in tab.html
                shown = {k: v for k, v in tab.values.items() if k.startswith("m")}
                found.append((tab.response.status_code, shown, tab.response.context.get("sheet")))
        odds = Tab(rival).press(f"odds:{number}").response.context["odds"]
        return [*found, odds.chances]

    before = seen()
    assert before[-1].runs
    tab = Tab(club)
    back, front = ("Df", "Fw") if f"m{number}-Df" in tab.values else ("DF", "FW")
    tab.set(number, **{back: tab.players(number, front), front: tab.players(number, back)})
    tab.set(number, name="Secret plan").press(f"save:{number}").send()
    tab.open().press(f"pick:{number}")
    assert club.drafts.exists()
    assert club.saved_lineups.exists()
    assert seen() == before
    for user in (gm, sam):
        assert Tab(club, user).post("restore:1").status_code == 404
