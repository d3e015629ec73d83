"""The `farpost` command, which manage.py also runs."""

import os
import sys
from collections.abc import Callable
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path
from typing import cast

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import (
    CommandError,
    execute_from_command_line,
    find_commands,
    get_commands,
    load_command_class,
)

import hosting.management
from hosting.management.migrating import back_up_before_migrating

SETTINGS = "farpost.settings"


def main() -> None:
    # Names can be in any script, and a pipe would otherwise get the locale's encoding.
    cast(TextIOWrapper, sys.stdout).reconfigure(encoding="utf-8")
    argv = ["farpost", *sys.argv[1:]]
    name = argv[1] if len(argv) > 1 else "--help"
    if name in ("match", "install"):
        # Loading the settings would make a data folder, and these need none.
        settings.configure()
        run_command(load_command_class("hosting", name).run_from_argv, argv)
        return
    os.environ["DJANGO_SETTINGS_MODULE"] = SETTINGS
    try:
        import_module(SETTINGS)
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Can't use the data folder ({error}). Set FARPOST_DATA_DIR to another.")
    django.setup()
    if name == "migrate" and not {"--check", "--plan", "--help", "-h"} & set(argv):
        back_up_before_migrating()
    if name in ("-h", "--help"):
        print(overview())
    elif name in get_commands():
        run_command(execute_from_command_line, argv)
    elif name in ("help", "version", "--version"):
        execute_from_command_line(argv)
    else:
        sys.exit(f"There is no command {name!r}. Run farpost alone to list them.")


def run_command(run: Callable[[list[str]], None], argv: list[str]) -> None:
    """Django prints a mistake after "CommandError:", but with --traceback it lets us print it."""
    try:
        run([*argv[:2], "--traceback", *argv[2:]])
    except CommandError as error:
        if "--traceback" in argv:
            raise
        print(error, file=sys.stderr)
        sys.exit(error.returncode)
    except OSError as error:
        if argv[1] != "sendtestemail":
            raise
        sys.exit(f"The mail server of EMAIL_URL did not take the mail: {error}")


def overview() -> str:
    names = sorted(find_commands(str(Path(hosting.management.__file__).parent)))
    return "\n".join(
        [
            "Usage: farpost COMMAND [options]",
            "",
            *(f"  {name:<10}{load_command_class('hosting', name).help}" for name in names),
            "",
            "farpost COMMAND --help explains one. farpost help lists Django's commands too.",
        ]
    )
