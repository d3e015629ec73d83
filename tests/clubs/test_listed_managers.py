"""Inviting the managers that a league's clubs sheet names."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from clubs import listed_managers
from clubs.listed_managers import Invited, invite_again, invite_all
from clubs.models import ListedManager
from clubs.recruitment import accept_invitation, unpromised_clubs
from engine.problems import Refused
from leagues.rate_limits import HOUR, RateLimit
from messaging.outbox import retry_now, send_due
from tests.factories import UserFactory
from tests.mail_server import part

pytestmark = pytest.mark.parametrize("rules", ["mswl"])


@pytest.fixture
def listed(game):
    """Ann and Bob have addresses, and Cy has none."""
    people = ("Ann", "ann@example.org"), ("Bob", "bob@example.org"), ("Cy", "")
    return [
        ListedManager.objects.create(club=club, name=name, email=email)
        for club, (name, email) in zip(game.clubs.all(), people, strict=False)
    ]


def test_one_press_mails_everyone_once_and_the_link_takes_the_club(game, gm, listed, mail_server):
    assert unpromised_clubs(game).count() == 1
    assert invite_all(game, gm) == Invited(mailed=2, links=1)
    assert invite_all(game, gm) == Invited()
    send_due()
    (mail,) = mail_server.to("ann")
    assert len(mail_server.received) == 2
    token = re.search(r"http\S+/([\w-]+)/", part(mail, "plain"))[1]
    assert token in part(mail, "html")
    accept_invitation(game.invitations.get(token=token), listed[0].club, UserFactory())
    assert not ListedManager.objects.filter(name="Ann").exists()
    assert listed[0].club.tenures.get().earlier_name == "Ann"
    assert not re.search("Ann|Bob|@", " ".join(game.log.values_list("text", flat=True)))


def test_an_invitation_is_tried_again_and_a_wrong_address_can_be_mended(
    game, gm, listed, mail_server, client
):
    mail_server.refusals = {
        "ann@example.org": "451 Try later",
        "bob@example.org": "550 5.1.1 No such user",
    }
    invite_all(game, gm)
    send_due()
    client.force_login(gm)
    page = client.get("/admin/games/mswl/managers/").text
    assert "Being sent" in page and "Not sent" in page
    mail_server.refusals = {}
    old = ListedManager.objects.get(name="Bob").invitation_id
    invite_again(listed[1].club, "Bob", "robert@example.org", old, gm)
    with pytest.raises(Refused, match="just been made"):
        invite_again(listed[1].club, "Bob", "robert@example.org", old, gm)
    retry_now(game)
    send_due()
    assert [mail["To"] for mail in mail_server.received] == [
        "robert@example.org",
        "ann@example.org",
    ]
    assert not game.invitations.live().filter(pk=old).exists()


def test_a_freed_club_is_on_offer_again_and_its_mail_is_dropped(game, gm, listed, mail_server):
    invite_all(game, gm)
    listed_managers.remove(listed[0].club, gm)
    send_due()
    assert not mail_server.to("ann")
    assert listed[0].club in unpromised_clubs(game)


def test_mail_over_the_limit_waits_for_a_later_press(game, gm, listed, mail_server, monkeypatch):
    monkeypatch.setattr(listed_managers, "MAIL_LIMIT", RateLimit(1, HOUR))
    assert invite_all(game, gm) == Invited(mailed=1, links=1, over_limit=1)
    assert invite_all(game, gm) == Invited(over_limit=1)
    later = timezone.now() + timedelta(hours=2)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert invite_all(game, gm) == Invited(mailed=1)


def test_a_site_with_no_mail_shows_each_link(game, gm, listed, client, settings):
    settings.MAIL_CONFIGURED = False
    client.force_login(gm)
    page = client.post("/admin/games/mswl/managers/invite-all/", follow=True).text
    assert "3 links are ready" in page
    assert [each.token in page for each in game.invitations.all()] == [True] * 3
    assert not game.mail.exists()
