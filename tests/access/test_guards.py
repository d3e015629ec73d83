"""Limits on what a stranger or a rival can make the site store, send or say."""

from datetime import timedelta
from io import BytesIO

import pytest
from django.contrib.sessions.models import Session
from django.urls import reverse
from django.utils import timezone

from auctions import offers
from gamemaster.controls import pause
from hosting.tasks import prune
from tests import market
from tests.factories import UserFactory


@pytest.fixture
def rules():
    return "mswl"


@pytest.mark.parametrize("page", ["/accounts/login/", "/admin/login/", "/accounts/logout/"])
@pytest.mark.parametrize("away", ["https://example.com/", "//example.com/", "/\\example.com/"])
def test_logging_in_or_out_leads_to_no_other_site(client, gm, page, away):
    client.force_login(gm)
    for response in (client.get(page, {"next": away}), client.post(page, {"next": away})):
        assert response.get("Location", "/") in ("/", "/admin/")


def test_only_a_gm_can_send_more_than_a_picture(client, gm):
    def upload(size):
        return client.post(reverse("admin:import"), {"archive": BytesIO(b"0" * size)})

    visitor = upload(3_000_000)
    assert visitor.status_code == 302 and "_files" not in vars(visitor.wsgi_request)
    client.force_login(UserFactory())
    assert upload(11_000_000).status_code == 400
    client.force_login(gm)
    assert "The file is damaged" in upload(11_000_000).text


def test_expired_logins_are_cleared_away(transactional_db):
    for key, days in (("old", -1), ("live", 1)):
        Session.objects.create(session_key=key, expire_date=timezone.now() + timedelta(days=days))
    prune()
    assert Session.objects.get().session_key == "live"


def test_a_rival_can_fill_no_inbox_with_offers(game, club, rival, time_machine):
    def pester():
        offers.withdraw(club, market.offer(club, rival).number)

    pause(game)
    for _ in range(16):
        pester()
    mail = game.mail.filter(to=rival.manager, kind="trade")
    assert mail.count() == 30
    time_machine.move_to(timezone.now() + timedelta(minutes=61))
    pester()
    assert mail.count() == 32
