"""The order form through Django's test client, sent as a browser would send it."""

from html.parser import HTMLParser

from django.test import Client
from django.urls import reverse

from matches.orders import read_orders


class FormFields(HTMLParser):
    """What a page's posting form would send, and every option that its menus offer."""

    def __init__(self, html):
        super().__init__()
        self.values, self.options, self.select = {}, {}, None
        self.textarea = None
        self.feed(html[html.index("<main") :] if "<main" in html else html)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if tag == "select":
            self.select, self.first = attributes["name"], True
            self.values.setdefault(self.select, []).append("")
        elif tag == "option":
            self.options.setdefault(self.select, []).append(attributes["value"])
            if self.first or "selected" in attributes:
                self.values[self.select][-1] = attributes["value"]
            self.first = False
        elif tag == "textarea":
            self.textarea = attributes["name"]
            self.values[self.textarea] = [""]
        elif tag == "input" and "name" in attributes:
            tickable = attributes.get("type") in ("checkbox", "radio")
            if not tickable or "checked" in attributes:
                value = attributes.get("value", "on" if tickable else "")
                self.values.setdefault(attributes["name"], []).append(value)

    def handle_data(self, data):
        if self.textarea:
            self.values[self.textarea] = [data.removeprefix("\n")]

    def handle_endtag(self, tag):
        self.textarea = None


class Tab:
    """One browser tab, open at a club's order form."""

    def __init__(self, club, user=None, session=None, client=None):
        self.club, game = club, club.game
        self.client = client or Client(enforce_csrf_checks=True)
        if client is None:
            self.client.force_login(user or club.manager)
        where = [game.slug, game.open_session.season, session or game.open_session.number]
        self.url = (
            reverse("desk:club_orders", args=[*where, club])
            if user
            else reverse("desk:orders", args=where)
        )
        self.open()

    def open(self, url=None):
        return self.show(self.client.get(url or self.url, follow=True))

    def show(self, response):
        self.response, self.html = response, response.content.decode()
        fields = FormFields(self.html)
        self.values, self.options = fields.values, fields.options
        return self

    def post(self, button, **headers):
        return self.client.post(self.url, {**self.values, "do": button}, follow=True, **headers)

    def press(self, button):
        return self.show(self.post(button))

    def set(self, fixture, **fields):
        prefix = f"m{fixture}-" if fixture else ""
        for name, value in fields.items():
            items = value if isinstance(value, list) else [value]
            self.values[prefix + name.replace("__", "-")] = [str(item) for item in items]
        return self

    def players(self, fixture, line):
        return [int(text) for text in self.values[f"m{fixture}-{line}"] if text]

    def send(self):
        """Returns the orders that were stored."""
        if self.values.get("reason") == [""]:  # Only a GM's form has this field.
            self.set(None, reason="By phone")
        self.press("send")
        assert "Orders received" in self.html, self.errors
        return read_orders(self.club.game, self.club.orders.latest("pk"))

    @property
    def errors(self):
        return [note.message for _, note in self.response.context.get("errors") or []]
