import time
from argparse import ArgumentParser

from django.db import OperationalError, connection

from gamemaster.accounts import owner_announcement
from hosting.management.base import FarPostCommand
from hosting.management.migrating import migrate


class Command(FarPostCommand):
    help = "Bring the database up to date, on first use and after an upgrade."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--wait",
            type=int,
            default=0,
            metavar="SECONDS",
            help="wait this long for the database to start",
        )

    def prepare_database(self) -> None:
        """`handle` does this, after it has waited for the database."""

    def handle(self, *, wait: int, **_: object) -> None:
        wait_for_database(wait)
        migrate()
        self.stdout.write("The database is up to date.")
        self.stdout.write(owner_announcement(), ending="")


def wait_for_database(seconds: int) -> None:
    give_up = time.monotonic() + seconds
    while connection.connection is None:
        try:
            connection.ensure_connection()
        except OperationalError:
            if time.monotonic() >= give_up:
                raise
            time.sleep(1)
