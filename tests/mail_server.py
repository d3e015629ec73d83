"""A real SMTP server on this machine, which a test can stop, stall or make refuse."""

import asyncio
import re
import socket
import threading
from email import message_from_bytes, policy

import pytest
from aiosmtpd.controller import Controller

from messaging.outbox import send_due


class MailServer:
    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.controller = None
        self.received = []
        self.refusals = {}  # The reply to each of these addresses.
        self.replies = {}  # The reply to every MAIL or DATA command.
        self.mailboxes = {}  # What delivers the mail for each of these addresses.
        self.stalls = False
        self.stalled = threading.Event()

    def open(self, **options):
        self.controller = Controller(self, "127.0.0.1", self.port, ready_timeout=60, **options)
        self.controller.start()

    def close(self):
        self.stalls = False
        if self.controller:
            self.controller.stop()
            self.controller = None

    def to(self, name):
        return [message for message in self.received if message["To"] == f"{name}@example.org"]

    def link_to(self, name):
        """The link in the last mail to this person, once the outbox has been sent."""
        send_due()
        return re.search(r"http\S+/accounts/\S+", part(self.to(name)[-1], "plain"))[0]

    async def handle_MAIL(self, server, session, envelope, address, options):
        envelope.mail_from = address
        return self.replies.get("MAIL", "250 OK")

    async def handle_RCPT(self, server, session, envelope, address, options):
        while self.stalls:
            self.stalled.set()
            await asyncio.sleep(0.05)
        envelope.rcpt_tos.append(address)
        return self.refusals.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):
        if "DATA" in self.replies:
            return self.replies["DATA"]
        if deliver := self.mailboxes.get(envelope.rcpt_tos[0]):
            deliver(
                f"Return-Path: <{envelope.mail_from.strip('<>')}>\r\n".encode() + envelope.content
            )
            return "250 OK"
        self.received.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"


def part(message, subtype):
    return message.get_body([subtype]).get_content()


@pytest.fixture
def mail_server(settings):
    server = MailServer()
    server.open()
    settings.MAIL_CONFIGURED = True
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
    yield server
    server.close()
