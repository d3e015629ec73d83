from pathlib import Path

from django.core.management import CommandParser

from hosting.backups.restore import restore
from hosting.management.base import FarPostCommand
from hosting.management.migrating import migrating
from hosting.management.terminal import working


class Command(FarPostCommand):
    help = "Replace the whole site with a backup, keeping a safety copy. Games are left paused."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def prepare_database(self) -> None:
        """A restore builds its own tables, whatever state the present ones are in."""

    def handle(self, *, file: Path, **_: object) -> None:
        with migrating(), working("Restoring"):
            restored = restore(file)
        self.stdout.write(f"Restored the site as it was at {restored.made_at:%Y-%m-%d %H:%M} UTC.")
        if restored.safety_copy:
            self.stdout.write(f"What it replaced is in {restored.safety_copy}")
        self.stdout.write(
            "Everyone must log in again. Games are paused until their GMs resume them."
        )
