import re

import pytest
from django.urls import reverse

from gamemaster.models import SiteOptions
from tests.factories import UserFactory
from tests.order_forms import FormFields


def test_the_owner_edits_the_privacy_page_and_can_get_the_standard_text_back(db, client):
    client.force_login(UserFactory(is_staff=True, is_superuser=True))
    edit = reverse("admin:privacy")
    page = client.post(edit, {"text": "Ask **Olive**.<script>"}, follow=True).text
    assert "Ask <strong>Olive</strong>.&lt;script&gt;" in page
    assert "What this site keeps" not in page

    assert "What this site keeps" in client.post(edit, {"text": ""}, follow=True).text
    client.post(edit, FormFields(client.get(edit).text).values)
    assert SiteOptions.objects.get().privacy == ""


@pytest.mark.parametrize(
    ("address", "is_allowed"),
    [
        (reverse("account_login"), False),
        (reverse("admin:index"), False),
        (reverse("desk:orders", args=["g", 1, 1]), False),
        (reverse("public:likelihood", args=["g", 1]), False),
        (reverse("public:scouting", args=["g", 1, 1]), False),
        (reverse("public:csv", args=["g", "results"]), False),
        (reverse("public:search", args=["g"]) + "?q=a", False),
        (reverse("public:game", args=["g"]), True),
        (reverse("public:game", args=["leaders"]), True),
        (reverse("public:tables", args=["g"]), True),
        (reverse("public:match", args=["g", 1]), True),
        (reverse("public:link_preview", args=["g"]), True),
    ],
)
def test_crawlers_are_kept_off_logins_and_costly_pages(db, client, address, is_allowed):
    rules = re.findall(r"^Disallow: (.+)", client.get("/robots.txt").text, re.MULTILINE)
    patterns = [re.escape(rule).replace(r"\*", ".*") for rule in rules]  # As in RFC 9309.
    assert any(re.match(pattern, address) for pattern in patterns) != is_allowed
