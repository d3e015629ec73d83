from dataclasses import astuple, replace
from hashlib import sha256
from xml.etree import ElementTree

import pytest

from clubs.kit_choice import choose_kit
from clubs.kits import COLOURS, FLAGS, SHIRTS, Kit, default_kit
from engine.problems import Refused
from gamemaster.controls import advance
from gamemaster.undo import last_played, undo
from tests.pages import Page, page_url
from web.common.templatetags import kits

HOOPS = {"pattern": "hoops", "shirt": "pink", "trim": "teal", "shorts": "lime", "flag": "cross"}


@pytest.fixture
def rules():
    return "mswl"


@pytest.fixture
def designer(client, club):
    client.force_login(club.manager)
    return page_url("desk:kit", club.game)


def test_no_two_of_444_clubs_have_the_same_shirt():
    assert len({astuple(default_kit(number))[:3] for number in range(1, 445)}) == 444


def test_default_kits_stay_as_released_when_there_is_more_to_choose_from(monkeypatch):
    for choices in (COLOURS, SHIRTS, FLAGS):
        monkeypatch.setitem(choices, "new", next(iter(choices.values())))
    every_default = repr([default_kit(number) for number in range(1, 2221)])
    assert sha256(every_default.encode()).hexdigest()[:16] == "d978163ef713963c"


def test_every_default_and_every_pattern_can_be_drawn():
    designs = [default_kit(number) for number in range(1, 38)]
    designs += [replace(designs[0], pattern=pattern) for pattern in SHIRTS]
    designs += [replace(designs[0], flag=flag) for flag in FLAGS]
    for design in designs:
        for tag in (kits.kit, kits.strip, kits.flag, kits.scarf):
            assert ElementTree.fromstring(tag(design)).tag == "svg"
            assert COLOURS[design.shirt] in tag(design)
            assert COLOURS[design.trim] in tag(design)


def test_each_pattern_looks_different():
    assert len({kits.kit(Kit(**HOOPS | {"pattern": each})) for each in SHIRTS}) == len(SHIRTS)


def test_a_saved_kit_is_worn_on_the_club_page_and_in_the_table(client, club, designer):
    assert client.post(designer, HOOPS).url == club.get_absolute_url()
    advance(club.game)
    assert "Pink shirts with teal hoops, lime shorts" in client.get(club.get_absolute_url()).text
    assert kits.kit(Kit(**HOOPS)) in client.get(page_url("public:tables", club.game)).text


def test_a_preview_saves_nothing(client, club, designer):
    page = Page(client.post(designer, HOOPS | {"preview": ""}))
    assert "Pink shirts with teal hoops" in page.text
    club.refresh_from_db()
    assert club.kit == default_kit(club.number)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ({"shorts": '"><b>'}, "Shorts Choose one of these colours."),
        ({"flag": ""}, "Flag Choose one of these flags."),
        ({"trim": "pink"}, "Second colour The pattern would not show."),
    ],
)
def test_a_refused_kit_keeps_the_other_choices(client, club, designer, mistake, message):
    page = Page(client.post(designer, HOOPS | mistake))
    assert message in page.text
    assert 'value="hoops" checked' in page.html
    club.refresh_from_db()
    assert not club.chosen_kit


def test_a_plain_shirt_may_be_all_one_colour(client, designer):
    assert client.post(designer, HOOPS | {"pattern": "plain", "trim": "pink"}).status_code == 302


def test_the_designer_can_start_again_from_the_default(client, club, designer):
    client.post(designer, HOOPS)
    assert str(default_kit(club.number)) in Page(client.get(designer + "?usual")).text


def test_only_the_manager_chooses(client, club, rival, gm):
    path = page_url("desk:kit", club.game)
    assert "login" in client.post(path, HOOPS).url
    client.force_login(gm)
    assert client.post(path, HOOPS).status_code == 403
    with pytest.raises(Refused, match="Only the manager"):
        choose_kit(club, Kit(**HOOPS), by=rival.manager)


def test_a_kit_outlasts_an_undo(game, club):
    advance(game)
    choose_kit(club, Kit(**HOOPS), by=club.manager)
    undo(game, last_played(game).pk)
    club.refresh_from_db()
    assert club.kit == Kit(**HOOPS)
