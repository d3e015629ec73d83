from django.core.management import CommandParser

from gamemaster.downloads import DOWNLOADS, download
from hosting.management.arguments import find_game
from hosting.management.base import FarPostCommand


class Command(FarPostCommand):
    help = "Print a game's results, tables, squads or ledger as CSV."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("what", choices=DOWNLOADS, type=str.lower)

    def handle(self, *, slug: str, what: str, **_: object) -> None:
        self.stdout.write(download(find_game(slug), what), ending="")
