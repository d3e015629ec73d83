from django.core.management import CommandError, CommandParser

from gamemaster.audit import audit
from hosting.management.arguments import find_game
from hosting.management.base import FarPostCommand
from hosting.management.terminal import working


class Command(FarPostCommand):
    help = "Check a game's ledgers, squads and tables, and replay its matches."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug")

    def handle(self, *, slug: str, **_: object) -> None:
        game = find_game(slug)
        self.stdout.write(f"Auditing {game}, which has played {game.matches.count():,} matches.")
        with working("Replaying"):
            result = audit(game)
        for fault in result.faults:
            self.stdout.write(fault)
        if result.not_replayed:
            self.stdout.write(
                "Not replayed, being from an earlier engine or imported without a file: "
                f"{result.not_replayed:,}."
            )
        if result.faults:
            raise CommandError(f"The audit failed. Differences found: {len(result.faults):,}.")
        self.stdout.write(f"All is in order. Matches replayed: {result.replayed:,}.")
