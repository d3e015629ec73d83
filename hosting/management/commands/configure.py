"""These settings are in no web page, where an owner who plays could redirect everyone's mail."""

import os
from argparse import ArgumentParser
from collections.abc import Callable
from email.utils import parseaddr
from urllib.parse import quote

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.mail import EmailMessage
from django.core.management import CommandError

from hosting import environment, probes, saved_settings
from hosting.management.base import FarPostCommand
from hosting.management.questions import ask, ask_password, confirm
from hosting.management.terminal import one_line
from messaging.replies.mailbox import check_mailbox

Values = dict[str, str]
Attempt = tuple[Values, object]  # The answers, and what is wrong with them, if anything.
NO_LOGIN = "none"


class Command(FarPostCommand):
    help = "Ask for the site's address, mail server and mailbox, try each, and save them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--address", help="save only this address, with no questions")

    def prepare_database(self) -> None:
        """It needs none."""

    def handle(self, *, address: str | None, **_: object) -> None:
        self.values = saved_settings.read(settings.DATA_DIR)
        try:
            if address is None:
                self.interview()
            else:
                self.values["FARPOST_URL"] = environment.public_url(address)
        except ImproperlyConfigured as error:
            raise CommandError(error) from None
        except EOFError:
            raise CommandError("The answers ended early, so nothing was saved.") from None
        path = saved_settings.write(settings.DATA_DIR, self.values)
        self.stdout.write(f"Saved in {path}. The site reads it when it starts.")

    def interview(self) -> None:
        self.stdout.write("Press Enter to take an answer in [brackets]. Ctrl-C saves nothing.")
        self.ask_for("FARPOST_URL", _address)
        self.ask_for("EMAIL_URL", _mail_server)
        if self.values.get("EMAIL_URL") or os.environ.get("EMAIL_URL"):
            self.ask_for("INBOX_URL", _mailbox)
        else:
            self.values |= {"INBOX_URL": "", "INBOX_ADDRESS": ""}

    def ask_for(self, name: str, attempt: Callable[[Values], Attempt]) -> None:
        """Ask until the answers work, or the person chooses to keep them anyway."""
        self.stdout.write("")
        if os.environ.get(name):
            self.stdout.write(f"{name} is set in the environment, which wins. Change it there.")
            return
        while True:
            answers, trouble = attempt(self.values)
            self.values |= answers
            if not trouble:
                self.stdout.write("That works." if answers[name] else "The site will do without.")
                return
            self.stdout.write(str(trouble))
            if not confirm("Change your answers? (No keeps them as they are.)", default=True):
                return


def _address(old: Values) -> Attempt:
    question = "What is the site's address, such as league.example.org?"
    url = ask(question, old.get("FARPOST_URL", ""), environment.public_url)
    return {"FARPOST_URL": url}, probes.try_address(url)


def _mail_server(old: Values) -> Attempt:
    if not confirm("Should the site send mail, such as reminders and receipts?", default=True):
        return {"EMAIL_URL": "", "FARPOST_MAIL_FROM": ""}, None
    was = environment.mail_settings(old["EMAIL_URL"]) if old.get("EMAIL_URL") else {}
    old_host, old_port, old_user, old_password = (
        str(was.get(f"EMAIL_{name}") or "")
        for name in ("HOST", "PORT", "HOST_USER", "HOST_PASSWORD")
    )
    host = ask("What is your mail provider's SMTP server?", old_host, environment.server_name)
    port = ask("Its port?", old_port or "587", _port)
    user = ask(f"The user name there, or {NO_LOGIN}?", old_user or (NO_LOGIN if was else ""), _user)
    login = ""
    if user.lower() != NO_LOGIN:
        login = _login(user, ask_password(old_password if host == old_host else ""))
    scheme = "smtp" if host.strip("[]") in environment.THIS_MACHINE else "smtp+tls"
    url = f"{scheme}://{login}{host}:{port}"
    usual = old.get("FARPOST_MAIL_FROM") or (user if "@" in user else "")
    sender = ask("Which address should the site's mail come from?", usual, _email)
    config = environment.mail_settings(url)
    trouble: object = probes.try_mail_server(probes.mail_connection(config), sender)
    if not trouble and confirm("Send a test mail?", default=True):
        to = ask("To which address?", parseaddr(sender)[1], _email)
        text = "Your Far Post site can send mail."
        try:
            EmailMessage(
                "A test from Far Post",
                text,
                sender,
                [to],
                connection=probes.mail_connection(config),
            ).send()
        except OSError as error:
            trouble = f"The mail server did not take the mail: {one_line(error)}"
    return {"EMAIL_URL": url, "FARPOST_MAIL_FROM": sender}, trouble


def _mailbox(old: Values) -> Attempt:
    was = None
    if old.get("INBOX_URL"):
        was = environment.inbox_settings(old["INBOX_URL"], old.get("INBOX_ADDRESS", ""))
    question = "Has the site a mailbox of its own, so that managers can send orders by reply?"
    if not confirm(question, default=bool(was)):
        return {"INBOX_URL": "", "INBOX_ADDRESS": ""}, None
    address = ask("What is that mailbox's address?", was.address if was else "", _email)
    address = parseaddr(address)[1]
    host = ask("Its IMAP server?", was.host if was else "", environment.server_name)
    port = ask("Its port?", str(was.port if was else environment.IMAP_TLS_PORT), _port)
    user = ask("The user name there?", was.user if was else address, _user)
    password = ask_password(was.password if was and was.host == host else "")
    folder = quote(was.folder) if was else ""
    url = f"imap://{_login(user, password)}{host}:{port}/{folder}"
    trouble = check_mailbox(environment.inbox_settings(url, address))
    return {"INBOX_URL": url, "INBOX_ADDRESS": address}, trouble


def _login(user: str, password: str) -> str:
    return f"{quote(user, safe='')}:{quote(password, safe='')}@"


def _user(typed: str) -> str:
    if not (typed.isascii() and typed.isprintable()):
        raise ImproperlyConfigured("The site can send only unaccented letters, digits and signs.")
    return typed


def _port(typed: str) -> str:
    if not (typed.isdecimal() and len(typed) <= 5 and 0 < int(typed) <= 65535):
        raise ImproperlyConfigured("A port is a number from 1 to 65535.")
    return str(int(typed))


def _email(typed: str) -> str:
    try:
        return environment.mail_sender(typed)
    except ImproperlyConfigured:
        raise ImproperlyConfigured("Give an email address, such as gm@example.org.") from None
