import codecs
from collections import Counter
from dataclasses import fields, replace
from pathlib import Path

from django.core.management import CommandError, CommandParser

from engine.game import AnyGame
from engine.problems import Refused
from engine.rulebooks import RULEBOOKS
from gamemaster.moving_in.encodings import ENCODINGS, MAX_BYTES, decode
from gamemaster.moving_in.league import move_in, read_league
from gamemaster.newgame import new_game
from hosting.management.arguments import positive
from hosting.management.base import FarPostCommand
from hosting.management.terminal import printable
from leagues.models import Game

FILE_OPTIONS = {"squads": "squads", "clubs": "clubs_file", "honours": "honours"}


class Command(FarPostCommand):
    help = "Make a game of computer clubs, or move a league in. It is not yet started."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", help="the game's name in addresses and commands")
        parser.add_argument("--rules", required=True, choices=RULEBOOKS, type=str.lower)
        parser.add_argument("--name", help="the game's name on its pages")
        parser.add_argument("--leagues", type=positive)
        parser.add_argument("--divisions", type=positive, help="in each league")
        parser.add_argument("--clubs", type=positive, help="in each division")
        parser.add_argument("--seed", type=int, help="make a test game, in which all is repeatable")
        moving = parser.add_argument_group("moving a league in, from CSV files")
        for option, text in (
            ("--squads", "one row a player: club, name, position, age, skill"),
            ("--clubs-file", "one row a club: club, and any of bank, cps, gpps, otf, sbys"),
            ("--honours", "one row a past honour: season, title, club"),
        ):
            moving.add_argument(option, type=Path, metavar="FILE", help=text)
        moving.add_argument("--season", type=positive, help="the season that the game starts at")
        moving.add_argument(
            "--encoding",
            type=encoding_name,
            choices=ENCODINGS,
            help="of the files that are not Unicode (default: a guess)",
        )

    def handle(
        self,
        *,
        slug: str,
        rules: str,
        name: str | None,
        seed: int | None,
        season: int | None,
        encoding: str | None,
        **options: object,
    ) -> None:
        full = RULEBOOKS[rules].FULL_SIZE
        asked = {f.name: count for f in fields(full) if isinstance(count := options[f.name], int)}
        game = Game(
            slug=slug.lower(),
            name=name or slug.replace("-", " ").replace("_", " ").title(),
            rules=rules,
            test_seed="" if seed is None else str(seed),
        )
        paths = {
            sheet: path
            for sheet, option in FILE_OPTIONS.items()
            if isinstance(path := options[option], Path)
        }
        if "squads" in paths:
            self.move_in(game, paths, season or 1, encoding or "", asked)
        elif paths or season or encoding:
            raise CommandError("--clubs-file, --honours, --season and --encoding need --squads.")
        else:
            new_game(game, replace(full, **asked))
        self.stdout.write(
            f"Made {game.slug}: {game.rulebook.TITLE} with "
            f"{game.clubs.filter(active=True).count()} clubs. "
            f"Start it in the admin, or with: farpost advance {game.slug}"
        )

    def move_in(
        self, game: Game, paths: dict[str, Path], season: int, encoding: str, size: dict[str, int]
    ) -> None:
        files = {}
        for name, path in paths.items():
            with path.open("rb") as file:
                files[name] = file.read(MAX_BYTES + 1)
        try:
            decoded = decode(files, encoding)
            if decoded.encoding:
                self.stdout.write(printable(decoded.summary))
                self.stdout.write("If they are wrong, start again with another --encoding.")
            league = read_league(game, decoded.texts, season)
        except Refused as refusal:
            lines = (f"{paths.get(p.field, f'--{p.field}')}: {p.message}" for p in refusal.problems)
            raise CommandError("\n".join(map(printable, lines))) from refusal
        check_size(league.state, size)
        move_in(game, league)
        for note in league.notes:
            self.stdout.write(printable(note))


def encoding_name(text: str) -> str:
    """Python's name for an encoding such as Windows-1250. The parser refuses an unknown one."""
    try:
        return codecs.lookup(text).name
    except LookupError:
        return text


def check_size(state: AnyGame, asked: dict[str, int]) -> None:
    places = Counter((c.league, c.division) for c in state.clubs.values() if c.division)
    divisions = Counter(league for league, _ in places)
    found = {"leagues": [len(divisions)], "divisions": divisions.values(), "clubs": places.values()}
    for option, wanted in asked.items():
        if set(found[option]) != {wanted}:
            raise CommandError(
                f"--{option} {wanted} doesn't fit the squads file. Leave it out, and set the "
                "game's shape with the file's league and division columns."
            )
