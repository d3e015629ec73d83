from dataclasses import fields, replace
from typing import Any

from django.core.management import CommandParser

from engine.rulebooks import RULEBOOKS
from gamemaster.management.arguments import positive
from gamemaster.management.base import FarPostCommand
from gamemaster.newgame import new_game
from leagues.models import Game


class Command(FarPostCommand):
    help = "Make a game of computer clubs, not yet started."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", help="the game's name in addresses and commands")
        parser.add_argument("--rules", required=True, choices=RULEBOOKS, type=str.lower)
        parser.add_argument("--name", help="the game's name on its pages")
        parser.add_argument("--leagues", type=positive)
        parser.add_argument("--divisions", type=positive, help="in each league")
        parser.add_argument("--clubs", type=positive, help="in each division")
        parser.add_argument("--seed", type=int, help="make a test game, in which all is repeatable")

    def handle(self, *args: Any, slug: str, rules: str, **options: Any) -> None:
        full = RULEBOOKS[rules].FULL_SIZE
        size = replace(full, **{f.name: options[f.name] for f in fields(full) if options[f.name]})
        game = Game(
            slug=slug.lower(),
            name=options["name"] or slug.replace("-", " ").replace("_", " ").title(),
            rules=rules,
            test_seed="" if options["seed"] is None else str(options["seed"]),
        )
        new_game(game, size)
        self.stdout.write(
            f"Made {game.slug}: {game.rulebook.TITLE} with {game.clubs.count()} clubs. "
            f"Start it in the admin, or with: farpost advance {game.slug}"
        )
