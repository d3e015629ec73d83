from pathlib import Path

from django.core.management import CommandError, CommandParser

from hosting.backups.dump import applied_migrations, write_backup
from hosting.management.base import FarPostCommand
from hosting.management.terminal import working


class Command(FarPostCommand):
    help = "Write the whole site to one file. It holds sealed orders, so keep it private."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def prepare_database(self) -> None:
        """A backup takes the tables as they are, and changes nothing."""

    def handle(self, *, file: Path, **_: object) -> None:
        if not applied_migrations():
            raise CommandError("There is no site here yet. Check FARPOST_DATA_DIR or DATABASE_URL.")
        with working("Backing up"):
            write_backup(file)
        self.stdout.write(
            f"Backed up the site to {file.absolute()}. It holds sealed orders: keep it private."
        )
