"""Everyone tries every route, by GET and by POST, with real secrets planted."""

import re

import pytest

from tests.access.forms import sendings
from tests.access.requests import taken_back
from tests.access.routes import WHO, doors, routes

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


def test_every_route_is_known():
    assert {name for name, _ in routes()} == set(WHO)


@pytest.mark.slow
@pytest.mark.one_database
def test_each_person_gets_in_reads_and_changes_only_what_is_theirs(world, callers):
    walk = Walk(world, callers)
    forms = {sending.route: sending for sending in sendings(world)}
    for door in doors(world):
        walk.visit(door, forms.pop(door.name, None))
    walk.change_the_figures()

    assert not forms
    assert not walk.faults, "\n".join(walk.faults)
    # So the search can fail: it finds each secret for those who may read it.
    secrets = world.words | world.figures
    assert walk.seen == {(name, who) for name, each in secrets.items() for who in each.readers}


class Walk:
    def __init__(self, world, callers):
        self.world, self.callers = world, callers
        self.faults, self.seen, self.made = [], set(), []

    def visit(self, door, sending):
        with taken_back():
            first = sending.first if sending else lambda: None
            first()
            data = sending.data(self.callers[sending.sender], door.url) if sending else {}
            for person, caller in self.callers.items():
                for sent in (None, data):
                    answer = caller.knock(door.url, sent)
                    faults = [
                        *self.entry(door, person, sent, answer),
                        *self.changes(None if sent is None else sending, person, answer),
                        *self.words(person, f"{door.url} {sent}", answer),
                        *self.headers(person, answer),
                    ]
                    self.faults += [f"{_said(person, door.url, sent)}: {each}" for each in faults]
                    self.made.append((person, door.url, sent, first, answer))

    def entry(self, door, person, sent, answer):
        if answer.status >= 500:
            yield f"failed with {answer.fault!r}"
        elif answer.status == 405:
            return
        elif person not in door.who and not answer.is_refusal:
            # A form that is sent comes back with its refusal, so that nothing typed is lost.
            if sent is None or not door.name.startswith("community:"):
                yield f"got in ({answer.status})"
        elif person in door.who and answer.is_refusal and (sent is None or person != "visitor"):
            yield f"was refused ({answer.status})"

    def changes(self, sending, person, answer):
        may = sending and sending.changes and person in {sending.sender, *sending.others}
        if answer.changed and not may:
            yield f"changed {answer.changed}"
        if may and person == sending.sender and not answer.changed:
            yield f"changed nothing, so this POST tests nothing ({answer.status})"

    def words(self, person, asked, answer):
        for name, secret in self.world.words.items():
            if secret.text in answer.text and secret.text not in asked:
                self.seen.add((name, person))
                if person not in secret.readers:
                    yield f"was shown {name}"

    def headers(self, person, answer):
        if set(answer.headers.get("Content-Security-Policy", "").split("; ")) != POLICY:
            yield "has no strict CSP"
        if "html" in answer.headers.get("Content-Type", "") and (at := INLINE.search(answer.text)):
            yield f"has {at[0]}, which the CSP blocks"
        caching = set(answer.headers.get("Cache-Control", "").split(", "))
        if person != "visitor" and not caching >= {"private", "no-store"}:
            yield "may be cached"

    def change_the_figures(self):
        """Ask again, with each secret changed, for whatever read its table."""
        for person in self.callers:
            figures = self.world.figures.items()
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
                with taken_back():
                    first()
                    for secret in secrets:
                        secret.change(secret.rows.all())
                    again = self.callers[person].knock(url, sent)
                if (again.status, again.text) != (answer.status, answer.text):
                    yield _said(person, url, sent)


def _said(person, url, sent):
    return f"{person}, {'GET' if sent is None else 'POST'} {url}"
