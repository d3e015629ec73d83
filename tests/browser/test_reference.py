import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import Site
from tests.games import play_season
from tests.pages import page_url, play_league_match, reference_pages

LONG_NAME = "Llanfairpwllgwyngyllgogerychwyrndrobwll Academicals Reserves"
one_game = pytest.mark.parametrize("rules", ["mswl"])


def test_the_reference_pages_fit_and_pass_axe(site, game, club):
    play_season(game)
    play_league_match(game)
    game.clubs.filter(division=1).update(name=LONG_NAME)
    site.log_in(club.manager)
    paths = reference_pages(game, club)
    # Axe is slow, and The Manager's pages have all that MSWL's do but for its squad and tiles.
    own = [path for path in paths if re.search(r"/(clubs|players)/[^/]+/$", path)]
    for path in {"manager": paths, "mswl": own}[game.rules]:
        site.visit(path)
        site.check()


def choose_pink_hoops(page):
    page.get_by_label("Hoops").check()
    page.get_by_role("group", name="Main colour").get_by_label("Pink").check()


@one_game
def test_the_designer_previews_each_choice(site, game, club):
    site.log_in(club.manager)
    site.visit(page_url("desk:kit", game))
    site.check()
    page = site.page
    choose_pink_hoops(page)
    expect(page.locator("#preview")).to_contain_text(f"Pink shirts with {club.kit.trim} hoops")
    expect(page.locator("#pattern-sash [fill='#f59bc0']").first).to_be_attached()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#preview")).to_contain_text("Purple shirts")
    assert not game.clubs.get(pk=club.pk).chosen_kit
    page.get_by_role("button", name="Save kit").click()
    expect(page.get_by_role("img", name="Purple shirts")).to_be_visible()
    expect(page.get_by_text("have a new kit")).to_be_visible()


@one_game
def test_the_designer_works_without_javascript(site, chromium, game, club):
    with chromium.new_context(java_script_enabled=False) as context:
        plain = Site(context.new_page(), site.url)
        plain.log_in(club.manager)
        plain.visit(page_url("desk:kit", game))
        choose_pink_hoops(plain.page)
        plain.page.get_by_role("button", name="Preview").click()
        expect(plain.page.locator("#preview")).to_contain_text("Pink shirts")
        plain.page.get_by_role("button", name="Save kit").click()
        expect(plain.page.get_by_text("have a new kit")).to_be_visible()


@one_game
def test_the_search_narrows_as_a_name_is_typed(site, game):
    game.players.filter(number=1).update(name="Zoë Ångqvist")
    site.visit(page_url("public:search", game))
    site.page.get_by_label("Name", exact=True).press_sequentially("angq")
    expect(site.page.get_by_role("status")).to_have_text("1 found")
    expect(site.page.locator("#found tbody th")).to_have_text(["Zoë Ångqvist"])
    assert "name=angq" in site.page.url
