"""Asking plain questions on a terminal. Answers may also come from a pipe, one on each line."""

import sys
from collections.abc import Callable
from getpass import getpass

from django.core.exceptions import ImproperlyConfigured


def ask(question: str, default: str = "", clean: Callable[[str], str] = str) -> str:
    """Ask until there is an answer that `clean` doesn't refuse."""
    while True:
        answer = input(f"{question} [{default}] " if default else f"{question} ").strip() or default
        try:
            if answer:
                return clean(answer)
        except ImproperlyConfigured as error:
            print(error)


def confirm(question: str, *, default: bool) -> bool:
    return ask(question, "yes" if default else "no", _yes_or_no) == "yes"


def ask_password(saved: str = "") -> str:
    question = "Its password? " + ("[the saved one] " if saved else "")
    while True:
        password = (getpass(question) if sys.stdin.isatty() else input(question)) or saved
        if password and password.isascii() and password.isprintable():
            return password
        print("Type the password. The site can send only unaccented letters, digits and signs.")


def _yes_or_no(answer: str) -> str:
    for word in ("yes", "no"):
        if word.startswith(answer.lower()):
            return word
    raise ImproperlyConfigured("Answer yes or no.")
