"""People who follow the links of a game's pages at random, while it is being played."""

import re
from collections import defaultdict
from html import unescape
from random import Random

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import resolve, reverse

from tests.pages import client_for

FILES = {"admin:workbook", "admin:audit"}  # They are slow, and moves do the same work.


class Reader:
    def __init__(self, seed):
        self.dice, self.links = Random(seed), defaultdict(list)

    def choose_link(self, front):
        """Any kind of page is as likely as another, and of its links the newest are chosen."""
        kinds = [[link for link in each if link.startswith(front)] for each in self.links.values()]
        return self.dice.choice(
            self.dice.choice([each for each in kinds if each] or [[front]])[-9:]
        )

    def read(self, client, url):
        """The test client raises any error that the page does."""
        print("  GET", url)
        response = client.get(url)
        if "html" in response.get("Content-Type", ""):
            for link in map(
                unescape, re.findall(r'href="(/(?:admin|games)/[^"#]*)', response.text)
            ):
                name = resolve(link.partition("?")[0]).view_name
                if name not in FILES and link not in self.links[name]:
                    self.links[name].append(link)
        return response


class Readers:
    def __init__(self, seed):
        self.visitor, self.manager, self.gm = (Reader(f"{seed} {n}") for n in range(3))
        self.watched = None

    def look_around(self, game):
        """A manager or the GM opens a page, and a visitor one that the cache then keeps."""
        front, dice = game.get_absolute_url(), self.manager.dice
        clubs = list(game.clubs.exclude(manager=None).order_by("number"))
        if clubs and (game.is_solo or dice.random() < 0.6):
            self.manager.read(
                client_for(dice.choice(clubs).manager), self.manager.choose_link(front)
            )
        elif gm := game.gms.first():
            console = reverse("admin:console", args=[game.slug])
            self.gm.read(client_for(gm), self.gm.choose_link(console))
        self.watched = self.visitor.choose_link(front)
        self.visitor.read(Client(), self.watched)

    def assert_nothing_is_stale(self):
        """The visitor's last page is what would be drawn now, which a token asks for."""
        if self.watched:
            with CaptureQueriesContext(connection) as queries:
                page = Client().get(self.watched)
            if len(queries) == 1 and page.has_header("ETag"):
                assert page.text == Client().get(self.watched, headers={"authorization": "-"}).text
