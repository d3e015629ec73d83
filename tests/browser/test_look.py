"""The shared components, scripts and account pages."""

from datetime import UTC, datetime
from pathlib import Path

import pytest
from django import forms
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.template import RequestContext, Template
from django.urls import path
from playwright.sync_api import expect

from farpost.urls import urlpatterns as site_patterns
from tests.factories import UserFactory


class SampleForm(forms.Form):
    name = forms.CharField(help_text="As it appears in the table.")
    tactic = forms.ChoiceField(choices=[("N", "Normal")])
    area = forms.ChoiceField(
        choices=[("Df", "Defence"), ("Fw", "Attack")], widget=forms.RadioSelect
    )
    offside_trap = forms.BooleanField(required=False)


def components(request):
    context = {
        "rows": [
            ("zone-promotion", "Calder Town", "+9"),
            ("zone-playoff own", "Ashby Rovers", "+12"),
            ("", "Évian", "−10"),
            ("zone-relegation", "Dunmore Athletic", "-2"),
        ],
        "tones": ["info", "success", "warning", "error"],
        "form": SampleForm({"tactic": "N", "area": "Df"}),
        "page_obj": Paginator(range(9), 3).page(2),
    }
    template = Template(Path(__file__).with_name("components.html").read_text("utf-8"))
    return HttpResponse(template.render(RequestContext(request, context)))


urlpatterns = [path("components/", components), *site_patterns]
pytestmark = pytest.mark.urls(__name__)


def test_components_fit_and_pass_axe_in_both_themes(site):
    site.visit("/components/")
    site.check()


def test_numbers_sort_biggest_first_and_names_from_a(site):
    site.visit("/components/")
    clubs = site.page.locator("tbody th")
    site.page.get_by_role("button", name="GD").click()
    expect(clubs).to_have_text(["Ashby Rovers", "Calder Town", "Dunmore Athletic", "Évian"])
    site.page.get_by_role("button", name="GD").click()
    expect(clubs).to_have_text(["Évian", "Dunmore Athletic", "Calder Town", "Ashby Rovers"])
    site.page.get_by_role("button", name="Club").click()
    expect(clubs).to_have_text(["Ashby Rovers", "Calder Town", "Dunmore Athletic", "Évian"])


def test_deadline_reads_in_the_visitors_time_zone_and_counts_down(site):
    page = site.page.context.browser.new_page(timezone_id="Europe/Paris")
    page.clock.set_fixed_time(datetime(2031, 1, 3, 16, 40, tzinfo=UTC))
    page.goto(site.url + "/components/")
    expect(page.locator("[data-local]")).to_contain_text("21:00 CET")
    expect(page.locator("[data-countdown]")).to_have_text("in 3 h 20 min")
    page.clock.set_fixed_time(datetime(2031, 1, 3, 20, 0, tzinfo=UTC))
    expect(page.locator("[data-countdown]")).to_have_text("closed")
    page.close()


def test_account_pages_fit_and_pass_axe(site):
    user = UserFactory(username="a-long-name" * 3, email="a@example.org", password="pw", owner=True)
    site.visit("/accounts/login/?next=/accounts/email/")
    site.check()
    site.page.fill("[name=login]", user.email)
    site.page.fill("[name=password]", "pw")
    site.page.get_by_role("button", name="Log in").click()
    site.page.wait_for_url("**/accounts/email/")
    site.check()
    site.visit("/accounts/password/change/")
    site.check()


def test_missing_page_fits_and_passes_axe(site):
    assert site.visit("/no/such/page/at/all/").status == 404
    site.check()
    site.expect_status(404)
