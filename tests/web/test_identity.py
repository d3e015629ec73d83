"""A game's logo, colour and welcome, and its clubs' crests."""

import base64
import re
from io import BytesIO
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from PIL import Image

from clubs.crests import UPLOADS, upload_crest
from engine.problems import Refused
from gamemaster.archives.importing import import_game
from gamemaster.audit import audit
from gamemaster.controls import advance
from gamemaster.planning import set_options
from gamemaster.rulings.crests import remove_crest
from gamemaster.rulings.reversal import take_back
from leagues.identity import change_identity
from leagues.mail import queue_mail
from leagues.pictures import read_picture
from messaging.outbox import send_due
from tests.copies import copy_by_archive, exported
from tests.factories import ClubFactory
from tests.games import undo_last
from tests.mail_server import part
from tests.order_forms import FormFields
from tests.pictures import opened, picture, saved
from tests.zip_files import altered

IDENTITY, CREST = reverse("admin:identity", args=["mswl"]), reverse("desk:crest", args=["mswl"])
CLARET = "#7a1f3d"


@pytest.fixture
def rules():
    return "mswl"


def upload(data):
    return SimpleUploadedFile("photo.png", data)


def address(game, key):
    return reverse("public:picture", args=[game.slug, key])


def test_the_gms_choices_reach_the_masthead_the_front_page_and_link_previews(game, gm, client):
    client.force_login(gm)
    typed = {"picture": upload(picture()), "colour": "#7A1F3D", "welcome": "**Hello** <b>all"}
    page = client.post(IDENTITY, FormFields(client.get(IDENTITY).text).values | typed, follow=True)
    game.refresh_from_db()
    assert "<strong>Hello</strong> &lt;b&gt;all" in page.text
    assert f'class="logo" src="{address(game, game.logo)}"' in page.text
    assert f"--masthead: {CLARET};" in client.get(re.search('/colours/[^"]+', page.text)[0]).text
    card = opened(Client().get(re.search('og:image" content="([^"]+)', page.text)[1]).content)
    assert card.getpixel((10, 10)) == (0x7A, 0x1F, 0x3D, 255)
    assert card.getpixel((600, 315)) == pytest.approx((255, 0, 0, 255), abs=6)
    caching = client.get(address(game, game.logo))["Cache-Control"]
    assert set(caching.split(", ")) == {"private", "max-age=31536000", "immutable"}
    assert game.log.first().text.splitlines() == [
        "The game has a new logo.",
        f"The game's colour was changed from the usual green to {CLARET}.",
        "The front page's welcome was changed.",
    ]

    cleared = {"remove_logo": "on", "usual_colour": "on", "welcome": ""}
    client.post(IDENTITY, FormFields(client.get(IDENTITY).text).values | cleared)
    game.refresh_from_db()
    assert (game.logo, game.colour, game.welcome, game.pictures.count()) == ("", "", "", 0)


@pytest.mark.one_database
def test_an_old_tab_changes_only_what_was_edited_and_a_bad_field_changes_nothing(game, gm, client):
    client.force_login(gm)
    old_tab = FormFields(client.get(IDENTITY).text).values | {"welcome": "Hello"}
    change_identity(game, {"colour": CLARET}, gm)
    for bad, cause in [
        ({"colour": "red;}"}, "Give a colour such as"),
        ({"picture": upload(b"<svg/>")}, "not a PNG"),
        ({"welcome": "a" * 2001}, "up to 2,000 characters"),
    ]:
        assert cause in client.post(IDENTITY, old_tab | bad).text
    assert "Hello" not in client.get(game.get_absolute_url()).text
    client.post(IDENTITY, old_tab)
    game.refresh_from_db()
    assert (game.colour, game.welcome) == (CLARET, "Hello")


def test_mail_carries_its_own_copy_of_the_logo(game, gm, mail_server):
    change_identity(game, {"logo": picture(), "colour": "#ffee00"}, gm)
    set_options(game, {"private": True}, gm)
    queue_mail(game, gm, "gm", "News", "Some words")
    send_due()
    (message,) = mail_server.to(gm.username)
    (logo,) = (each for each in message.walk() if each.get_content_type() == "image/png")
    html = part(message, "html")
    assert f'src="cid:{logo["Content-ID"].strip("<>")}"' in html
    assert "background:#ffee00;color:#000000" in html
    assert opened(logo.get_content()).size == (96, 96)
    assert "Some words" in part(message, "plain")


@pytest.mark.one_database
def test_a_manager_uploads_a_large_photo_and_no_page_loads_it(game, club, fixture, client):
    client.force_login(club.manager)
    noise = saved(Image.frombytes("RGB", (1000, 1000), Random(1).randbytes(3_000_000)), "PNG")
    for file in (picture(), noise):
        assert client.post(CREST, {"picture": upload(file)}).status_code == 302
    crest = address(game, game.pictures.get().key)
    pages = [reverse(name, args=["mswl"]) for name in ("public:clubs", "desk:desk")]
    with CaptureQueriesContext(connection) as queries:
        for url in (*pages, club.get_absolute_url(), fixture.get_absolute_url()):
            assert crest in client.get(url).text
            assert not any("leagues_picture" in query["sql"] for query in queries)
    assert opened(Client().get(crest).content).size == (384, 384)

    client.post(CREST, {"drop": ""})
    assert not game.pictures.exists() and client.get(crest).status_code == 404


@pytest.mark.one_database
def test_a_manager_can_send_only_so_many_crests(club):
    for _ in range(UPLOADS.count):
        upload_crest(club, picture(), club.manager)
    with pytest.raises(Refused, match="20 crests in an hour"):
        upload_crest(club, picture(), club.manager)


def test_a_removal_is_marked_outlasts_an_undo_and_an_export_and_can_be_taken_back(game, gm, client):
    club = ClubFactory(game=game, manager=gm)
    upload_crest(club, picture(), gm)
    advance(game)
    remove_crest(club, club.crest, "Rude", gm)
    assert game.log.first().text == (
        f"The crest of {club} was removed. Reason: Rude\n"
        f"{club} is managed by {gm}, a GM of this game."
    )
    undo_last(game)
    for each in (copy_by_archive(game), game):
        assert client.get(address(each, club.crest)).status_code == 404
        take_back(each, each.open_session.key, each.rulings.get().number, "Misread", gm)
        assert opened(client.get(address(each, club.crest)).content).size == (40, 20)
        assert audit(each).faults == []


@pytest.mark.one_database
def test_a_newer_crest_is_neither_removed_unseen_nor_replaced_by_the_old_one(game, gm, club):
    upload_crest(club, picture(), club.manager)
    first = club.crest
    remove_crest(club, first, "Rude", gm)
    upload_crest(club, picture(colour="blue"), club.manager)
    with pytest.raises(Refused, match="no longer have that crest"):
        remove_crest(club, first, "Rude", gm)
    with pytest.raises(Refused, match="have a newer crest"):
        take_back(game, game.open_session.key, 1, "Misread", gm)


@pytest.mark.one_database
def test_an_archives_identity_is_checked_and_its_pictures_are_encoded_afresh(game, gm):
    change_identity(game, {"logo": picture(), "colour": CLARET, "welcome": "Hello"}, gm)
    archive = exported(game)

    def load(table, **cells):
        changed = altered(archive, lambda tables: tables[table][0].update(cells))
        return import_game(BytesIO(changed), "copy")

    def load_picture(data):
        return load("leagues_picture", data=base64.b64encode(data).decode())

    for data in (b"<svg/>", b"", picture(size=(2000, 2000))):
        with pytest.raises(Refused, match="The file is damaged"):
            load_picture(data)
    for cells in ({"colour": "red;}"}, {"logo": "../x"}, {"welcome": "a" * 2001}):
        with pytest.raises(Refused, match="The file is damaged"):
            load("leagues_game", **cells)
    copy = load_picture(picture() + b"<script>")
    logo = read_picture(copy, copy.logo)
    assert logo[8:12] == b"WEBP" and b"<script>" not in logo
    assert (copy.colour, copy.welcome) == (CLARET, "Hello")
