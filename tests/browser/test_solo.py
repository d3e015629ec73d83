from tests.factories import UserFactory


def test_from_the_home_page_to_a_replay_on_a_phone(site, rules, start_solo, worker):
    page = site.page

    def press_continue():
        page.get_by_role("button", name="Continue").dblclick()
        page.wait_for_url("**/playing/")
        worker.drain()

    site.log_in(user := UserFactory())
    site.visit("/")
    page.locator(f"a[href='/play/{rules}/']").click()
    site.assert_no_overflow()
    page.locator("[name=club]").first.click()
    if rules == "manager":
        press_continue()
    page.wait_for_url("**/sessions/1/orders/")
    press_continue()
    page.wait_for_url("**/replay/")
    assert user.solo_games.get().open_session.key == (1, 2)
    page.get_by_role("navigation", name="What next").get_by_text("my club").click()
    page.get_by_text("Finish in the top 2.").wait_for()
    site.assert_no_overflow()
    site.assert_accessible()
