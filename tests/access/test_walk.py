"""Everyone tries every route, by GET and by POST, with real secrets planted."""

import re

import pytest

from tests.access.forms import form_posts
from tests.access.requests import rolled_back
from tests.access.routes import WHO, route_cases, routes

POLICY = {
    "default-src 'self'",
    "img-src 'self' data: https:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
}
# What that policy would block.
INLINE = re.compile(
    r"""<script(?![^>]*(?:\bsrc=|type="application/json"))|<style|<\w[^<>]*\s(?:style|on[a-z]+)=["']"""
)
# A browser may keep these, as it keeps a picture. The walk checks that everyone gets the same text.
SAME_FOR_EVERYONE = {"public:abbreviations"}


def test_every_route_is_known():
    assert {name for name, _ in routes()} == set(WHO)


@pytest.mark.slow
@pytest.mark.one_database
def test_each_person_gets_in_reads_and_changes_only_what_is_theirs(scenario, callers):
    walk = Walk(scenario, callers)
    forms = {form_post.route: form_post for form_post in form_posts(scenario)}
    for case in route_cases(scenario):
        walk.visit(case, forms.pop(case.name, None))
    walk.change_the_figures()

    assert not forms
    assert not walk.faults, "\n".join(walk.faults)
    # So the search can fail: it finds each secret for those who may read it.
    secrets = scenario.words | scenario.figures
    assert walk.seen == {(name, who) for name, each in secrets.items() for who in each.readers}


class Walk:
    def __init__(self, scenario, callers):
        self.scenario, self.callers = scenario, callers
        self.faults, self.seen, self.made = [], set(), []
        self.common_texts = {}

    def visit(self, case, form_post):
        with rolled_back():
            first = form_post.first if form_post else lambda: None
            first()
            data = form_post.data(self.callers[form_post.sender], case.url) if form_post else {}
            for person, caller in self.callers.items():
                for sent in (None, data):
                    answer = caller.request(case.url, sent)
                    faults = [
                        *self.entry(case, person, sent, answer),
                        *self.changes(None if sent is None else form_post, person, answer),
                        *self.words(person, f"{case.url} {sent}", answer),
                        *self.headers(case, person, answer),
                    ]
                    self.faults += [f"{_said(person, case.url, sent)}: {each}" for each in faults]
                    self.made.append((person, case.url, sent, first, answer))

    def entry(self, case, person, sent, answer):
        if answer.status >= 500:
            yield f"failed with {answer.fault!r}"
        elif answer.status == 405:
            return
        elif person not in case.who and not answer.is_refusal:
            # A form that is sent comes back with its refusal, so that nothing typed is lost.
            if sent is None or not case.name.startswith("community:"):
                yield f"got in ({answer.status})"
        elif person in case.who and answer.is_refusal and (sent is None or person != "visitor"):
            yield f"was refused ({answer.status})"

    def changes(self, form_post, person, answer):
        may = form_post and form_post.changes and person in {form_post.sender, *form_post.others}
        if answer.changed and not may:
            yield f"changed {answer.changed}"
        if may and person == form_post.sender and not answer.changed:
            yield f"changed nothing, so this POST tests nothing ({answer.status})"

    def words(self, person, asked, answer):
        for name, secret in self.scenario.words.items():
            if secret.text in answer.text and secret.text not in asked:
                self.seen.add((name, person))
                if person not in secret.readers:
                    yield f"was shown {name}"

    def headers(self, case, person, answer):
        if set(answer.headers.get("Content-Security-Policy", "").split("; ")) != POLICY:
            yield "has no strict CSP"
        if "html" in answer.headers.get("Content-Type", "") and (at := INLINE.search(answer.text)):
            yield f"has {at[0]}, which the CSP blocks"
        caching = set(answer.headers.get("Cache-Control", "").split(", "))
        is_asset = answer.headers.get("Content-Type", "").startswith(("image/", "text/css"))
        if case.name in SAME_FOR_EVERYONE:
            is_asset = True
            if self.common_texts.setdefault(case.url, answer.text) != answer.text:
                yield "may be cached, but is not the same for everyone"
        needed = {"private"} if is_asset else {"private", "no-store"}
        if person != "visitor" and not caching >= needed:
            yield "may be cached"

    def change_the_figures(self):
        """Ask again, with each secret changed, for whatever read its table."""
        for person in self.callers:
            figures = self.scenario.figures.items()
            closed = [secret for _, secret in figures if person not in secret.readers]
            for said in self.differences(person, closed):
                self.faults.append(f"{said}: depends on someone else's secret")
            for name, secret in figures:
                if person in secret.readers and next(self.differences(person, [secret]), None):
                    self.seen.add((name, person))

    def differences(self, person, secrets):
        tables = {f'"{secret.rows.model._meta.db_table}"' for secret in secrets}
        for who, url, sent, first, answer in self.made:
            if who == person and any(table in answer.sql for table in tables):
                with rolled_back():
                    first()
                    for secret in secrets:
                        secret.change(secret.rows.all())
                    again = self.callers[person].request(url, sent)
                if (again.status, again.text) != (answer.status, answer.text):
                    yield _said(person, url, sent)


def _said(person, url, sent):
    return f"{person}, {'GET' if sent is None else 'POST'} {url}"
