"""The console's forms of more than one step, each reached by its link and sent by its button."""

from datetime import time

import pytest
from django.urls import reverse

from auctions.state import load_state
from gamemaster.planning import set_options
from leagues.models import Game
from tests.factories import UserFactory
from tests.market import play_to_auction


@pytest.fixture
def rules():
    return "mswl"


class Console:
    def __init__(self, site, game):
        self.site, self.page, self.game = site, site.page, game

    def open(self, *links):
        self.site.visit(reverse("admin:console", args=[self.game.slug]))
        for name in links:
            self.page.locator("main").get_by_role("link", name=name, exact=True).click()

    def fill(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)

    def press(self, name, *, then):
        """Press a button, and find these words in a notice or an error on the next page."""
        self.page.get_by_role("button", name=name).click()
        self.page.locator(".notice, .errorlist").filter(has_text=then).first.wait_for()


@pytest.fixture
def console(site, game, gm):
    site.log_in(gm)
    return Console(site, game)


def test_a_game_is_made_renamed_and_deleted(site, game, console):
    page = site.page
    site.visit(reverse("admin:new_game"))
    console.fill("Name of the game", game.name)
    console.fill("Clubs in each", "4")
    console.press("Create the game", then="Another game has the short name")
    console.fill("Short name", "spare")
    console.press("Create the game", then="is ready")

    console.game = Game.objects.get(slug="spare")
    console.open("Game settings")
    console.fill("Name of the game", "Spare League")
    console.press("Save", then="The settings are saved")
    console.open("Game settings")
    page.get_by_role("link", name="Delete").click()
    console.press("Delete the game", then="Spare League has been deleted")
    assert Game.objects.get() == game


def test_a_player_and_a_club_are_found_and_corrected(console, game, club):
    page, player = console.page, club.players.first()
    console.open("Corrections")
    page.get_by_label("Club").select_option(label=club.name)
    page.get_by_role("button", name="Find").click()
    page.get_by_role("link", name=player.name, exact=True).click()
    console.fill("Name", "Åke Newname")
    console.fill("Reason", "A slip of the pen")
    console.press("Correct", then=f"his name from {player.name} to Åke Newname")

    console.open("Managers and invitations", club.name, "Correct the club")
    console.fill("Stadium", "The Dell")
    console.fill("Reason", "They have moved")
    console.press("Correct", then=f"its stadium from {club.stadium} to The Dell")
    assert game.clubs.get(pk=club.pk).stadium == "The Dell"


def test_next_seasons_rules_and_divisions_are_refused_mended_and_saved(console, game):
    page = console.page
    console.open("Rules", "Change the rules from next season only")
    page.wait_for_url("**/?season=next")
    box = page.locator("main .field input:visible").first
    usual = box.input_value()
    box.fill("999999")
    page.get_by_role("button", name="Save for next season").click()
    page.locator("[aria-invalid=true]:focus").fill(str(int(usual) + 1))
    page.get_by_role("button", name="Save for next season").click()
    page.locator(".notice.success").wait_for()
    assert box.input_value() == str(int(usual) + 1)

    console.open("Next season’s divisions")
    sizes = page.locator("[name=league_1]")
    sizes.fill("99")
    console.press("Save the plan", then="clubs")
    sizes.fill("6, 6")
    console.press("Save the plan", then="The plan is saved")
    assert load_state(game).next_shape.sizes == ((6, 6),)


def test_a_seat_is_switched_covered_and_emptied(console, game, club, rival):
    free = game.clubs.filter(seat="computer").first()
    console.open("Managers and invitations", free.name)
    console.press("Make it vacant", then=free.name)
    console.open("Managers and invitations", free.name)
    console.press("Manage it myself", then=free.name)

    console.open("Managers and invitations", club.name, "Stand-in")
    console.page.locator("[name=user]").fill("bob")
    console.page.locator("main form button").first.click()
    console.page.locator(".notice.success").wait_for()

    console.open("Managers and invitations", club.name)
    console.page.get_by_role("link", name="Remove or replace").click()
    console.fill("Reason", "Gone silent")
    console.page.locator("main button.danger").click()
    console.page.locator(".notice.success").wait_for()
    assert {each.manager.username for each in game.clubs.exclude(manager=None)} == {"bob", "gina"}


def test_a_non_league_squad_is_prepared_and_the_game_audited(console):
    console.open("Non-league clubs")
    box = console.page.get_by_label("Skill Level of").first
    box.fill(str(int(box.input_value()) - 1))
    console.press("Save", then="is ready for the cups")
    console.open("Audit")
    console.page.locator("main form button").click()
    console.page.locator(".notice.success").wait_for()


@pytest.mark.parametrize("rules", ["manager"])
def test_the_referees_are_drawn_again(console):
    console.open("Referees")
    console.press("Draw again", then="referee afresh")


def test_an_applicant_is_accepted_and_names_the_club_until_the_gm_vetoes(site, console, game, gm):
    page, zed = site.page, UserFactory(username="zed")
    game.takes_applications = True
    game.save()
    site.log_in(zed)
    site.visit(reverse("public:jobs", args=[game.slug]))
    page.get_by_role("button", name="Apply").click()
    page.get_by_text("It is with the GM").wait_for()

    site.log_in(gm)
    console.open("Managers and invitations", "Accept")
    page.locator("main form button").click()
    page.locator(".notice.success").wait_for()

    site.log_in(zed)
    site.visit(reverse("public:name_club", args=[game.slug]))
    console.fill("Club name", "Rude Rovers")
    console.press("Save the names", then="Your club has its new names")

    site.log_in(gm)
    console.open("Managers and invitations", "Rude Rovers", "Veto the names")
    console.fill("Reason", "Too rude")
    page.locator("main form button").click()
    page.locator(".notice.success").wait_for()
    assert game.clubs.get(manager=zed).name != "Rude Rovers"


def test_a_token_is_made_and_revoked(site, console, game):
    console.open("Your own mail")
    console.press("Make a token", then="token")
    site.confirm(site.page.get_by_role("button", name="Revoke"))
    site.page.get_by_text("That token no longer works").wait_for()
    assert not game.tokens.exists()


def test_game_settings_saved_from_an_old_tab_keep_another_gms_changes(console, game, gm):
    console.open("Game settings")
    theirs = {"name": "Theirs", "deadline_days": [0, 3], "deadline_time": time(9)}
    set_options(game, theirs | {"trades_need_approval": True}, gm)
    console.page.locator("[name=odds_enabled]").uncheck()
    console.press("Save", then="The settings are saved")
    game.refresh_from_db()
    assert {name: getattr(game, name) for name in theirs} == theirs
    assert game.trades_need_approval and not game.odds_enabled


def test_a_lot_is_changed(console, game):
    play_to_auction(game)
    console.open("Auction lots")
    console.page.locator("main table a").first.click()
    console.page.locator("main select").last.select_option(index=0)
    console.press("Save", then="The lot has been changed")
