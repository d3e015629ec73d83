import smtplib
from html import escape

import pytest

from auctions.team_sheets import read_sheet
from engine.team_sheet.finding import find_sheets
from matches.orders import latest_orders, read_orders
from messaging.outbox import send_due
from messaging.replies.polling import read_mailbox
from messaging.replies.switch import choose_replies
from tests.mail_server import part


@pytest.fixture
def rules():
    return "mswl"


def sheet_in(mail):
    return find_sheets(part(mail, "plain"))[0].text


class Manager:
    """Someone who has turned on orders by reply, and has had their sheet."""

    def __init__(self, club, server):
        self.club, self.server, self.key = club, server, club.game.open_session.key
        send_due()
        choose_replies(club, is_on=True, addresses=["ann@work.example"])
        self.seen = len(self.mail())
        (self.sheet_mail,) = self.new_mail()
        self.sheet = sheet_in(self.sheet_mail)

    def mail(self):
        return self.server.to(self.club.manager.username)

    def new_mail(self):
        """Without the receipts for bids, which come too if the session has an auction."""
        send_due()
        new, self.seen = self.mail()[self.seen :], len(self.mail())
        return [mail for mail in new if "Bids received" not in mail["Subject"]]

    def post(self, reply, envelope_from="ann@example.org"):
        with smtplib.SMTP("127.0.0.1", self.server.port, "localhost") as smtp:
            smtp.send_message(reply, envelope_from)

    def send(self, reply, **envelope):
        """Returns the mail that comes back."""
        self.post(reply, **envelope)
        read_mailbox()
        return self.new_mail()

    def swap(self, first=0, second=1):
        """A change that makes a defender and a midfielder of the first side change places."""
        lines = [self.line("df:"), self.line("mf:")]
        names = [line.partition(": ")[2].split(", ") for line in lines]
        one, other = names[0][first], names[1][second % len(names[1])]
        back = self.replacing(lines[0], lines[0].replace(one, other))
        middle = self.replacing(lines[1], lines[1].replace(other, one))
        return lambda text: back(middle(text))

    def misspell(self):
        line = self.line("df:")
        return self.replacing(line, line.replace(", ", "q, ", 1))

    def line(self, start):
        return next(line for line in self.sheet.splitlines() if line.lower().startswith(start))

    def replacing(self, old, new):
        return lambda text: text.replace(
            *((old, new) if old in text else map(escape, (old, new))), 1
        )

    def meant(self, sheet):
        return read_sheet(self.club, *self.key, sheet).sheet.orders

    def in_force(self):
        version = latest_orders(self.club, *self.key)
        return version and read_orders(self.club.game, version)


@pytest.fixture
def ann(club, mailbox, mail_server):
    return Manager(club, mail_server)
