import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile

from django.conf import settings
from django.core.management import CommandError, CommandParser

from gamemaster.accounts import owner_announcement
from hosting.backups.restore import restore
from hosting.management.base import FarPostCommand
from hosting.management.migrating import migrating
from hosting.management.terminal import working


@contextmanager
def _on_disk(file: Path) -> Iterator[Path]:
    """A backup is private to its owner. Standard input lets them give it to the site's user."""
    if file != Path("-"):
        yield file
        return
    if sys.stdin.isatty():
        raise CommandError("Give the backup like this: farpost restore - < FILE")
    with NamedTemporaryFile(dir=settings.DATA_DIR) as copy:
        shutil.copyfileobj(sys.stdin.buffer, copy)
        copy.flush()
        yield Path(copy.name)


class Command(FarPostCommand):
    help = "Replace the whole site with a backup, keeping a safety copy. Games are left paused."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="or - for standard input")

    def prepare_database(self) -> None:
        """A restore builds its own tables, whatever state the present ones are in."""

    def handle(self, *, file: Path, **_: object) -> None:
        with _on_disk(file) as path, migrating(), working("Restoring"):
            restored = restore(path)
        self.stdout.write(f"Restored the site as it was at {restored.made_at:%Y-%m-%d %H:%M} UTC.")
        if restored.safety_copy:
            self.stdout.write(f"What it replaced is in {restored.safety_copy}")
        if count := restored.deleted_again:
            self.stdout.write(f"Accounts that were deleted after that stay deleted: {count}.")
            self.stdout.write(owner_announcement(), ending="")
        self.stdout.write(
            "Everyone must log in again. Games are paused until their GMs resume them."
        )
