from pathlib import Path

from django.core.management import CommandError, CommandParser

from gamemaster.archives.importing import BadSlug, import_game
from hosting.management.base import FarPostCommand
from hosting.management.terminal import working


class Command(FarPostCommand):
    help = "Add a game from a file that farpost export wrote. It is left paused."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--slug", help="a new name for it in addresses and commands")

    def handle(self, *, file: Path, slug: str | None, **_: object) -> None:
        try:
            with file.open("rb") as archive, working("Importing"):
                game = import_game(archive, slug)
        except BadSlug as refusal:
            raise CommandError(f"{refusal.problems[0].message} Give one with --slug.") from refusal
        self.stdout.write(
            f"Imported {game.slug}, with session {game.open_session.season}."
            f"{game.open_session.number} open. In the admin, invite its managers and then start it."
        )
