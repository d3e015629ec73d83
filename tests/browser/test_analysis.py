import pytest
from playwright.sync_api import expect

from tests.pages import page_url


@pytest.mark.parametrize("rules", ["mswl"])
@pytest.mark.usefixtures("analysed")
def test_a_reader_follows_the_chances_and_finds_the_records(site, game):
    page = site.page
    site.visit(page_url("public:tables", game))
    site.check()
    expect(page.locator("td.chance").first).to_contain_text("%")
    page.get_by_role("link", name="See how they have moved").click()
    expect(page.get_by_role("heading", name="Chances, session by session")).to_be_in_viewport()
    site.check()
    page.locator("#luck tbody a").first.click()
    page.get_by_role("link", name="Records").click()
    expect(page.get_by_text("Most appearances")).to_be_visible()
    site.check()
    site.assert_whole_words()
