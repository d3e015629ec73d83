from django.core.management import CommandError, CommandParser

from gamemaster.undo import last_played, later_changes, undo
from hosting.management.arguments import find_game
from hosting.management.base import FarPostCommand


class Command(FarPostCommand):
    help = "Take back a game's last session, and pause the game."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("--no-input", action="store_true", help="don't ask first")

    def handle(self, *, slug: str, no_input: bool, **_: object) -> None:
        game = find_game(slug)
        session = last_played(game)
        for change in later_changes(game):
            self.stdout.write(f"Also taken back: {change}")
        if not no_input:
            try:
                answer = input(f"Undo {session} in {game}? [y/N] ")
            except EOFError:
                answer = ""
            if answer.strip().lower() not in ("y", "yes"):
                raise CommandError("Nothing was undone. Answer yes, or pass --no-input.")
        undo(game, session.pk)
        self.stdout.write(f"{session} is open again, and the game is paused.")
