"""No field of any form, and no query, can make a page fail."""

import re
from dataclasses import replace
from urllib.parse import urlencode

import pytest

from tests.access.forms import form_posts
from tests.access.requests import rolled_back
from tests.access.routes import route_cases

MISSING = object()
BAD = {"a NUL": "a\0b", "a huge number": 10**30, "nothing": MISSING}
QUERIES = "page season session club player name q to tab with counter competition kind turn"
# The rest are the same in both rule sets, so they are tried in MSWL United alone.
BY_RULE_SET = re.compile("public:|desk:|manager:|api:[OB]|admin:(correct|rule|edit)")


def differs(scenario, route):
    return scenario.game.rules == "mswl" or BY_RULE_SET.match(route)


def spoiled(data, path=""):
    """Each way of spoiling one value, at any depth, with the path to it."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        inner = spoiled(value, f"{path}{key}.") if isinstance(value, dict | list) else ()
        own = ((f"{path}{key} as {name}", bad) for name, bad in BAD.items())
        for where, bad in (*own, *inner):
            changed = data.copy()
            changed[key] = bad
            if bad is MISSING:
                del changed[key]
            yield where, changed


def one_of_each_kind(data, is_json):
    """A form's rows are alike, so fields that differ only by a number are tried once."""
    kinds = {}
    for where, changed in spoiled(data):
        if is_json or not re.search(r"\.\d+ as ", where) or ".0 as a" in where:
            kinds.setdefault(re.sub(r"\d+|\.0(?= as)", "", where), (where, changed))
    return list(kinds.values())


def with_each_button(scenario, form_post):
    if form_post.route != "desk:orders":
        return [form_post]
    presses = ({"do": "send"}, {"do": "paste", "sheet": "Match 1"})
    return [form_post, *(replace(form_post, typed=typed) for typed in presses)]


@pytest.mark.slow
def test_no_bad_field_makes_a_form_fail(scenario, callers):
    urls = {case.name: case.url for case in reversed(route_cases(scenario))}
    faults = []
    for form in form_posts(scenario):
        for form_post in with_each_button(scenario, form) if differs(scenario, form.route) else []:
            url, caller = urls[form_post.route], callers[form_post.sender]
            with rolled_back():
                form_post.first()
                data = form_post.data(caller, url)
                data.pop("csrfmiddlewaretoken", None)
                cases = one_of_each_kind(data, url.startswith("/api/"))
                if form_post.route == "admin:rule_settings":  # Hundreds of boxes, built alike.
                    cases = cases[:: len(cases) // 10]
                if form_post.route in ("admin:new_game", "admin:move_in"):  # Likewise.
                    boxes = [case for case in cases if ":" in case[0]]
                    cases = [case for case in cases if ":" not in case[0]] + boxes[::200]
                for where, bad in cases:
                    if (answer := caller.request(url, bad)).status >= 500:
                        faults.append(f"{url}, {where}: {answer.fault!r}")
    assert not faults, "\n".join(faults)


@pytest.mark.slow
def test_no_bad_query_makes_a_page_fail(scenario, callers):
    faults = []
    for case in route_cases(scenario):
        if case.who and differs(scenario, case.name) and case.name != "api:schema":
            person = "manager" if "manager" in case.who else min(case.who)
            for bad in (BAD["a NUL"], BAD["a huge number"]):
                query = urlencode(dict.fromkeys(QUERIES.split(), bad))
                url = f"{case.url.partition('?')[0]}?{query}"
                if (answer := callers[person].request(url)).status >= 500:
                    faults.append(f"{case.url} with {bad!r}: {answer.fault!r}")
    assert not faults, "\n".join(faults)
