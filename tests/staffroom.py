"""The staffroom's pages through Django's test client, each form sent as a browser would."""

import re
from contextlib import contextmanager

from django.test import Client

from auctions.moves import edit_state
from auctions.state import load_state
from tests.order_forms import FormFields
from tests.pages import page_url, words


class MovePage:
    """One browser tab. Sending a form twice without `open` is a double click or a stale tab."""

    def __init__(self, club, name="staffroom"):
        self.client = Client(enforce_csrf_checks=True)
        self.client.force_login(club.manager)
        self.url = page_url(name, club.game)
        self.open()

    def open(self):
        return self.show(self.client.get(self.url))

    def show(self, response):
        assert response.status_code == 200
        self.html = response.content.decode()
        self.text = words(self.html)
        return self

    def form(self, move):
        """What the page's first form for this move would send. None if there is no such form."""
        forms = re.findall("<form.*?</form>", self.html, re.DOTALL)
        found = [form for form in forms if f'name="move" value="{move}"' in form]
        return {k: v[0] for k, v in FormFields(found[0]).values.items()} if found else None

    def post(self, values):
        return self.show(self.client.post(self.url, values, follow=True))

    def send(self, move, **typed):
        return self.post(self.form(move) | typed)

    def row(self, name):
        rows = map(words, re.findall("<tr.*?</tr>", self.html, re.DOTALL))
        return next(row for row in rows if row.startswith(name))


def engine_club(club):
    """The club as the engine has it."""
    return load_state(club.game).clubs[club.number]


@contextmanager
def editing(club):
    with edit_state(club.game) as state:
        yield state.clubs[club.number]
