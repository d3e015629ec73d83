from pathlib import Path

from django.core.management import CommandParser

from engine.problems import Refused
from gamemaster.packing.package import replacing
from gamemaster.workbook import write_workbook
from hosting.management.arguments import find_game
from hosting.management.base import FarPostCommand


class Command(FarPostCommand):
    help = "Write one game to an xlsx workbook that can move in again. It holds nothing sealed."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *, slug: str, file: Path, **_: object) -> None:
        game = find_game(slug)
        if file.suffix.lower() != ".xlsx":
            raise Refused(f"The workbook is an xlsx file, so give it a name such as {slug}.xlsx.")
        with replacing(file) as workbook:
            write_workbook(game, workbook)
        self.stdout.write(f"Wrote {game.slug} to {file.absolute()}.")
