from pathlib import Path

from django.core.management import CommandParser

from gamemaster.archives.exporting import export_game
from gamemaster.packing.package import replacing
from hosting.management.arguments import find_game
from hosting.management.base import FarPostCommand
from hosting.management.terminal import working


class Command(FarPostCommand):
    help = "Write one game to a file that any Far Post site can import. It holds nothing sealed."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *, slug: str, file: Path, **_: object) -> None:
        game = find_game(slug)
        with replacing(file) as archive, working("Exporting"):
            export_game(game, archive)
        self.stdout.write(f"Exported {game.slug} to {file.absolute()}.")
