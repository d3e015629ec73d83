import json

from django.contrib.auth.models import User
from playwright.sync_api import expect

from tests.factories import UserFactory

PASSWORD = "a long password"


def test_an_owner_goes_online_and_then_leaves(site):
    owner, _ = (
        UserFactory(username=name, password=PASSWORD, is_staff=True, is_superuser=True)
        for name in ("olive", "oscar")
    )
    page = site.page
    site.log_in(owner)
    site.visit("/admin/")
    page.get_by_role("link", name="Go online").click()
    expect(page.get_by_text("The site has no public address.")).to_be_visible()
    site.check()

    page.get_by_role("link", name="privacy page").click()
    page.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Download your data").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download my data").click()
    assert json.loads(download.value.path().read_bytes())["account"]["username"] == "olive"

    page.get_by_role("link", name="Delete my account").click()
    site.check()
    page.get_by_label("Your password").fill(PASSWORD)
    page.get_by_role("button", name="Delete my account").click()
    expect(page.get_by_text("Your account has been deleted.")).to_be_visible()
    assert not User.objects.filter(username="olive").exists()
