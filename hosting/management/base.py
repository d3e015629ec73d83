"""What all of Far Post's commands share: a ready database, and error messages of one line."""

import os
import sys
from argparse import ArgumentParser
from getpass import getuser
from pathlib import Path
from typing import NoReturn

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError, InterfaceError, OperationalError, connection

from engine.problems import Refused
from hosting.management.migrating import migrate, migrations_pending
from hosting.management.terminal import one_line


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

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: object) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)

        def error(message: str) -> NoReturn:
            ArgumentParser.exit(parser, 2, f"{parser.prog}: {message} (see --help)\n")

        if parser.called_from_command_line:
            parser.error = error  # type: ignore[method-assign]
        return parser

    def execute(self, *args: object, **options: object) -> str | None:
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
            raise CommandError(_file_trouble(error)) from error

    def run_from_argv(self, argv: list[str]) -> None:
        try:
            super().run_from_argv(argv)
            sys.stdout.flush()
        except KeyboardInterrupt:
            sys.exit(130)
        except BrokenPipeError:
            # The reader, such as `head`, has closed the pipe. Python flushes stdout again on exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(141)


def _file_trouble(error: OSError) -> str:
    """On a server, a command runs as the site's user, and not always in the shell's folder."""
    if not error.filename:
        return one_line(error)
    user = f" to the user {getuser()}" if isinstance(error, PermissionError) else ""
    return f"{Path(str(error.filename)).absolute()}: {error.strerror}{user}"
