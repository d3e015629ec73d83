"""What all of Far Post's commands share: a ready database, and mistakes told in one line."""

import os
import re
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.files import locks
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import DatabaseError, InterfaceError, OperationalError, connection
from django.db.migrations.executor import MigrationExecutor

from engine.problems import Refused


def migrations_pending() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


@contextmanager
def migrating() -> Iterator[None]:
    """Commands that start together take turns to change the tables."""
    with (settings.DATA_DIR / "migrate.lock").open("w") as lock:
        locks.lock(lock, locks.LOCK_EX)
        yield


def back_up_before_migrating() -> None:
    # Imported here because farpost match runs with no apps, and so can load no models.
    from gamemaster.backups.dump import applied_migrations
    from gamemaster.backups.shelf import back_up, rotate

    if applied_migrations():
        print(f"Before upgrading, backed up to {back_up('before-upgrade')}", file=sys.stderr)
        rotate()


def migrate() -> None:
    """Bring the database up to date, but only once any site that is in it has been backed up."""
    with migrating():
        if migrations_pending():
            back_up_before_migrating()
            call_command("migrate", interactive=False, verbosity=0)


@contextmanager
def working(doing: str) -> Iterator[None]:
    """Show a terminal that a long step is under way, and for how long. Pipes get nothing."""
    # Imported here so that the quick commands start without it.
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TimeElapsedColumn

    columns = SpinnerColumn(), doing, TimeElapsedColumn()
    with Progress(
        *columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    ) as progress:
        progress.add_task(doing, total=None)
        yield


def printable(text: str) -> str:
    """Without control characters, with which a name in a file could give the terminal orders."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)


def one_line(text: object) -> str:
    return " ".join(printable(str(text)).split())


class FarPostCommand(BaseCommand):
    """Override `handle`, and raise `Refused` or `CommandError` for a user's mistake."""

    requires_system_checks = []
    suppressed_base_arguments = {
        "--version",
        "--verbosity",
        "--settings",
        "--pythonpath",
        "--traceback",
        "--no-color",
        "--force-color",
    }

    def prepare_database(self) -> None:
        if connection.vendor == "sqlite":
            migrate()
        elif migrations_pending():
            # Other processes may be using a shared database, so its host picks the moment.
            raise CommandError("The database is not up to date. Run farpost prepare first.")

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)

        def error(message: str) -> NoReturn:
            ArgumentParser.exit(parser, 2, f"{parser.prog}: {message} (see --help)\n")

        if parser.called_from_command_line:
            parser.error = error  # type: ignore[method-assign]
        return parser

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            self.prepare_database()
            return super().execute(*args, **options)
        except Refused as error:
            raise CommandError(one_line(error)) from error
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from error
        except (OperationalError, InterfaceError) as error:
            raise CommandError(f"Can't use the database: {one_line(error)}") from error
        except DatabaseError as error:
            if type(error) is not DatabaseError:
                raise
            advice = "Move it aside, and use farpost restore."
            raise CommandError(f"The database is damaged: {one_line(error)}. {advice}") from error
        except BrokenPipeError:
            raise
        except OSError as error:
            message = f"{error.filename}: {error.strerror}" if error.filename else one_line(error)
            raise CommandError(message) from error

    def run_from_argv(self, argv: list[str]) -> None:
        try:
            super().run_from_argv(argv)
            sys.stdout.flush()
        except KeyboardInterrupt:
            sys.exit(130)
        except BrokenPipeError:
            # The reader, such as `head`, has had enough. Python flushes stdout again on exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(141)
