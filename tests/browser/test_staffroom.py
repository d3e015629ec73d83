import pytest
from django.urls import reverse

from tests.factories import ClubFactory
from tests.staffroom import editing, engine_club


def visit(site, game, name):
    assert site.visit(reverse(name, args=[game.slug])).ok


@pytest.mark.parametrize("rules", ["mswl"])
def test_discovering_and_converting_on_a_phone(site, game, club):
    with editing(club) as own:
        veteran = own.players[0]
        veteran.age, veteran.ban, veteran.fitness = 5, 1, -3
    page = site.page
    site.log_in(club.manager)
    visit(site, game, "desk:staffroom")
    site.check()
    page.get_by_label("Type", exact=True).select_option("Fw")
    page.get_by_role("button", name="Discover").click()
    assert 0 <= page.get_by_text("You discovered").bounding_box()["y"] < 740
    page.get_by_label("Player", exact=True).select_option(str(veteran.number))
    page.get_by_label("Role").select_option("Coach")
    button = page.get_by_role("button", name="Make him a backroom boy")
    assert "never play again" in site.confirm(button, agree=False)
    assert not engine_club(club).staff
    site.confirm(button)
    page.get_by_text("is now your Coach").wait_for()


@pytest.mark.parametrize("rules", ["manager"])
def test_a_preseason_on_a_phone(site, game):
    club, page = ClubFactory(game=game, number=1, manager__username="ann"), site.page
    site.log_in(club.manager)
    visit(site, game, "desk:staffroom")
    page.get_by_label("Position", exact=True).select_option("GK")
    page.get_by_label("Name", exact=True).fill(engine_club(club).players[0].name)
    page.get_by_role("button", name="Sign him").click()
    assert 0 <= page.get_by_text("There is already a player").bounding_box()["y"] < 740
    site.check()

    page.get_by_role("link", name="Preseason", exact=True).click()
    page.get_by_label("CPs to buy").select_option("45")
    page.get_by_label("Nickname").fill("The Pikes")
    page.get_by_role("button", name="Save my choices").click()
    page.get_by_text("Your choice", exact=True).wait_for()
    site.check()
    assert engine_club(club).nickname == "The Pikes"

    page.get_by_role("link", name="Friendlies").click()
    page.get_by_label("Opponent").select_option("2")
    page.get_by_role("button", name="Send the challenge").click()
    page.get_by_role("link", name="Pick the side").wait_for()
    site.check()


@pytest.mark.parametrize("rules", ["manager"])
def test_signing_renaming_and_naming_a_captain(site, game, club):
    with editing(club) as own:
        own.captain, own.players[0].name = None, "Rename 1"
        own.players.pop()
        veteran = max(own.players[1:], key=lambda player: player.age)
    page = site.page
    site.log_in(club.manager)
    visit(site, game, "desk:staffroom")
    page.get_by_label("New name").fill("Tam Pike")
    page.get_by_role("button", name="Name him", exact=True).click()
    page.get_by_text("He is now called Tam Pike.").wait_for()
    page.get_by_label("Position", exact=True).select_option("GK")
    page.get_by_label("Name", exact=True).fill("Ned Pike")
    page.get_by_role("button", name="Sign him").click()
    page.get_by_text("Ned Pike has joined as a youth GK.").wait_for()
    page.get_by_label("New captain").select_option(str(veteran.number))
    site.confirm(page.get_by_role("button", name="Name him captain"))
    page.get_by_text(f"{veteran.name} is your captain.").wait_for()
    assert engine_club(club).captain == veteran.number
