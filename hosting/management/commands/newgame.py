import codecs
from argparse import ArgumentTypeError
from collections import Counter
from dataclasses import fields, replace
from pathlib import Path

from django.core.management import CommandError, CommandParser

from engine.bases import BaseSettings
from engine.game import AnyGame
from engine.problems import Refused
from engine.rulebooks import RULEBOOKS
from engine.setting_texts import apply_assignments
from gamemaster.moving_in.encodings import ENCODINGS, MAX_BYTES
from gamemaster.moving_in.files import WORKBOOK, Reading, answers_for, read_files
from gamemaster.moving_in.league import Choices, League, move_in, read_league
from gamemaster.newgame import new_game
from hosting.management.arguments import find_game, positive
from hosting.management.base import FarPostCommand
from hosting.management.terminal import printable
from leagues.models import Game
from leagues.seasons import season_settings

# Each file's option, and its help.
FILES = {
    WORKBOOK: ("workbook", "a sheet for each kind of file below: squads, clubs and so on"),
    "squads": ("squads", "one row a player: club, name, position, age, skill"),
    "clubs": ("clubs-file", "one row a club: club, and any of bank, cps, manager, email, colours"),
    "honours": ("honours", "one row a past honour: season, title, club"),
    "results": ("results", "one row a match: season, competition, home, away, score"),
    "tables": ("tables", "one row a club in a past table: season, competition, club, points"),
    "careers": ("careers", "one row of totals for each player or manager"),
    "competitions": ("competitions", "one row for each renamed competition or cup of your own"),
    "rules": ("rules-file", "one row a rule setting: setting, value"),
}


class Command(FarPostCommand):
    help = "Make a game of computer clubs, or move a league in. It is not yet started."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", help="the game's name in addresses and commands")
        parser.add_argument("--rules", required=True, choices=RULEBOOKS, type=str.lower)
        parser.add_argument("--name", help="the game's name on its pages")
        parser.add_argument("--private", action="store_true", help="show it only to its members")
        parser.add_argument("--leagues", type=positive)
        parser.add_argument("--divisions", type=positive, help="in each league")
        parser.add_argument("--clubs", type=positive, help="in each division")
        parser.add_argument("--seed", type=int, help="make a test game, in which all is repeatable")
        parser.add_argument("--copy-rules", metavar="SLUG", help="start from that game's rules")
        parser.add_argument(
            "--set",
            action="append",
            default=[],
            dest="assignments",
            metavar="PATH=VALUE",
            help="change a rule, such as competitions.win_points=2 (any number of times)",
        )
        moving = parser.add_argument_group("moving a league in, from xlsx, xls, ods or CSV files")
        for option, text in FILES.values():
            moving.add_argument(f"--{option}", type=Path, metavar="FILE", help=text)
        moving.add_argument("--season", type=positive, help="the season that the game starts at")
        moving.add_argument(
            "--session", type=int, metavar="N", help="the next session, if the season has begun"
        )
        moving.add_argument(
            "--means",
            type=meaning,
            action="append",
            default=[],
            metavar="HEADING=COLUMN",
            help="say what a heading or a sheet is, such as Kitty=bank (any number of times)",
        )
        moving.add_argument(
            "--encoding",
            type=encoding_name,
            choices=ENCODINGS,
            help="of the CSV files that are not Unicode (default: a guess)",
        )

    def handle(
        self,
        *,
        slug: str,
        rules: str,
        name: str | None,
        private: bool,
        seed: int | None,
        copy_rules: str | None,
        assignments: list[str],
        season: int | None,
        session: int | None,
        means: list[dict[str, str]],
        encoding: str | None,
        **options: object,
    ) -> None:
        full = RULEBOOKS[rules].FULL_SIZE
        asked = {f.name: count for f in fields(full) if isinstance(count := options[f.name], int)}
        game = Game(
            slug=slug.lower(),
            name=name or slug.replace("-", " ").replace("_", " ").title(),
            rules=rules,
            private=private,
            test_seed="" if seed is None else str(seed),
        )
        copied = copied_settings(game, copy_rules) if copy_rules else None
        paths = {
            file: path
            for file, (option, _) in FILES.items()
            if isinstance(path := options[option.replace("-", "_")], Path)
        }
        if paths.keys() & {WORKBOOK, "squads"}:
            answers = {key: answer for each in means for key, answer in each.items()}
            reading = read_files(contents(paths), encoding or "", answers)
            choices = Choices(
                season=season, session=session, settings=copied, assignments=assignments
            )
            league = self.read(game, reading, choices, paths)
            check_size(league.state, asked)
            move_in(game, league)
            for note in (*league.history_notes, *league.notes):
                self.stdout.write(printable(note))
        elif paths or season or session is not None or means or encoding:
            raise CommandError("The options for moving a league in need --squads or --workbook.")
        else:
            try:
                settings = apply_assignments(game.rulebook, assignments, copied)
            except Refused as refusal:
                raise CommandError(listed(refusal, {})) from refusal
            new_game(game, replace(full, **asked), settings=settings)
        self.stdout.write(
            f"Made {game.slug}: {game.rulebook.TITLE} with "
            f"{game.clubs.filter(active=True).count()} clubs. "
            f"Start it in the admin, or with: farpost advance {game.slug}"
        )

    def read(
        self, game: Game, reading: Reading, choices: Choices, paths: dict[str, Path]
    ) -> League:
        if reading.decoded.encoding:
            self.stdout.write(printable(reading.decoded.summary))
            self.stdout.write("If they are wrong, start again with another --encoding.")
        if unanswered := [question for question in reading.questions if not question.answer]:
            for question in unanswered:
                self.stdout.write(printable(f"{question.label} is not used."))
            self.stdout.write("To say what one is, use --means, as in --means Kitty=bank.")
        try:
            return read_league(game, reading, choices)
        except Refused as refusal:
            raise CommandError(listed(refusal, paths)) from refusal


def contents(paths: dict[str, Path]) -> dict[str, bytes]:
    files = {}
    for name, path in paths.items():
        with path.open("rb") as file:
            files[name] = file.read(MAX_BYTES + 1)
    return files


def listed(refusal: Refused, paths: dict[str, Path]) -> str:
    """A line for each problem, which starts with the file or the option at fault."""
    return "\n".join(
        printable(f"{paths.get(p.field, f'--{p.field}')}: {p.message}" if p.field else p.message)
        for p in refusal.problems
    )


def copied_settings(game: Game, slug: str) -> BaseSettings:
    source = find_game(slug)
    if source.rules != game.rules:
        raise CommandError(
            f"{source.slug} plays {source.rulebook.TITLE}, so its rules can't be copied to a game "
            f"of {game.rulebook.TITLE}."
        )
    return season_settings(source)


def meaning(text: str) -> dict[str, str]:
    name, _, column = text.rpartition("=")
    if not (name and (answers := answers_for(name.strip(), column))):
        raise ArgumentTypeError(
            f"{text} must be a heading, = and a column, or a sheet's name, = and a kind of sheet"
        )
    return answers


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
