"""Only its members see anything of a private game."""

import re

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from clubs import recruitment
from clubs.models import Application
from gamemaster import seats
from gamemaster.planning import set_options
from leagues.mail import subscription_of
from leagues.models import Game
from leagues.tokens import make_token
from tests.access.routes import routes
from tests.copies import copy_by_archive
from tests.factories import GameFactory, UserFactory

pytestmark = pytest.mark.one_database
NAME = "Hushed League"


@pytest.fixture
def rules():
    return "mswl"


@pytest.fixture
def private(game, gm):
    set_options(game, {"name": NAME, "private": True}, gm)
    return game


def as_user(user, game=None):
    """With a login and, if a game is given, a token for it."""
    token = {"Authorization": f"Bearer {make_token(game, user, 'Bot')}"} if game else {}
    client = Client(headers=token)
    client.force_login(user)
    return client


def addresses(game):
    for _, pattern in routes():
        if "<slug:slug>" in pattern:
            yield re.sub(r"<\w+:\w+>", "1", pattern.replace("<slug:slug>", game.slug))


def test_an_address_that_names_a_game_calls_that_part_slug():
    parts = {at[1] for _, pattern in routes() if (at := re.search(r"games/(<.*?>)", pattern))}
    assert parts == {"<slug:slug>"}


def test_outsiders_are_refused_at_every_address(private, gm, club):
    former = club.manager
    seats.dismiss(club, former.pk, "vacant", "Gone quiet", gm)
    former.is_staff = former.is_superuser = True  # Even the site's owner is kept out.
    former.save()
    visitor, outsider = Client(), as_user(former, private)
    urls = list(addresses(private))
    assert len(urls) > 150
    for url in urls:
        for answer in (visitor.get(url), visitor.post(url)):
            if url.startswith("/api/"):
                assert answer.status_code == 401, url
            else:
                assert answer["Location"] == f"/accounts/login/?next={url}"
        answer = outsider.get(url)
        assert answer.status_code == 403, url
        assert "is private" in answer.text and NAME not in answer.text, url


def test_gms_managers_and_stand_ins_see_it(private, gm, club):
    stand_in = UserFactory()
    seats.name_stand_in(club, stand_in, gm)
    for member in (gm, club.manager, stand_in):
        client = as_user(member, private)
        for url in ("/", private.get_absolute_url(), "/api/v1/games/", "/api/v1/games/mswl/"):
            assert NAME in client.get(url).text


def test_the_api_needs_a_token_of_that_game(private, gm):
    other = GameFactory(slug="other", gm=gm)
    for client in (as_user(gm), as_user(gm, other), Client(headers={"Authorization": "Bearer x"})):
        assert client.get("/api/v1/games/mswl/clubs/").status_code == 401
        assert [game["slug"] for game in client.get("/api/v1/games/").json()["results"]] == [
            "other"
        ]


def test_no_list_names_it_to_another_gm(private, gm):
    other_gm = UserFactory(is_staff=True)
    other = GameFactory(slug="other", gm=other_gm)
    other.gms.add(gm)
    pages = ["/", reverse("admin:index"), reverse("admin:new_game"), reverse("admin:move_in")]
    outsider, member = as_user(other_gm), as_user(gm)
    for url in (*pages, reverse("admin:rule_settings", args=["other"])):
        assert NAME not in outsider.get(url).text, url
        assert NAME in member.get(url).text, url
    assert NAME not in Client().get("/").text


def test_an_invited_visitor_sees_only_the_invitation_until_they_join(private, gm, client):
    application = Application(game=private, name="Zed")
    recruitment.apply(application)
    assert "It is with the GM" in client.get(application.get_absolute_url()).text
    free = recruitment.unpromised_clubs(private)[0]
    link = recruitment.invite(private, free, 1, "", gm).get_absolute_url()
    page = client.get(link).text
    assert NAME in page and "/tables/" not in page

    client.force_login(UserFactory())
    assert client.get(private.get_absolute_url()).status_code == 403
    assert f"Welcome to {free}" in client.post(link, {"club": free.pk}, follow=True).text
    assert client.get(private.get_absolute_url()).status_code == 200


def test_a_manager_who_resigns_is_taken_home_and_can_still_unsubscribe(private, club):
    client, key = as_user(club.manager), subscription_of(private, club.manager).key
    page = client.post(reverse("desk:resign", args=["mswl"]), {"sure": "on"}, follow=True)
    assert page.status_code == 200 and "You have resigned" in page.text
    link = reverse("desk:unsubscribe", args=[key, "report"])
    assert "You are unsubscribed" in Client().post(link).text


def test_a_members_feed_addresses_work_until_they_are_replaced_or_the_member_leaves(private, club):
    member, reader = as_user(club.manager), Client()

    def new_addresses():
        page = member.post(reverse("desk:feed_key", args=["mswl"]), follow=True).text
        return re.findall(r'class="to-copy">http://[^/]+([^<]+)', page)

    def statuses(urls):
        return [reader.get(url).status_code for url in urls]

    first, (calendar, news) = new_addresses(), new_addresses()
    assert statuses(first) == [403, 403]
    assert f"{NAME} deadlines" in reader.get(calendar).text
    feed = reader.get(news)
    assert f'{news}" rel="self"' in feed.text and "private" in feed["Cache-Control"]
    assert statuses([news.replace("feed/", "tables/")]) == [302]
    subscription_of(private, private.gms.get())  # This one has no key yet.
    assert statuses([news.partition("=")[0] + bad for bad in ("=", "=%00")]) == [403, 403]
    seats.resign(club, club.manager, "Busy", timezone.now())
    assert statuses([calendar, news]) == [403, 403]


def test_the_change_is_logged_and_an_archive_stays_private_until_the_owner_adopts_it(private):
    assert "Private game: yes." in private.log.first().text
    copy, owner = copy_by_archive(private), as_user(UserFactory(owner=True))
    assert owner.get(copy.get_absolute_url()).status_code == 403
    assert owner.post(reverse("admin:adopt", args=["copy"]), follow=True).status_code == 200


def test_a_game_can_be_private_from_its_first_moment(gm):
    size = {"leagues": 1, "divisions": 1, "clubs": 4}
    rhythm = {"deadline_days": 4, "deadline_time": "20:00", "time_zone": "UTC"}
    form = {"name": "New", "rules": "mswl", "private": "on"} | size | rhythm
    as_user(gm).post(reverse("admin:new_game"), form)
    assert Game.objects.get(slug="new").private
