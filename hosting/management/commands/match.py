import json
import secrets
from argparse import ArgumentParser
from dataclasses import asdict
from pathlib import Path

from engine.problems import Refused
from engine.rulebooks import RULEBOOKS
from hosting.management.base import FarPostCommand
from hosting.management.match_files import read_match
from hosting.management.match_text import odds_lines, report_lines
from hosting.management.terminal import printable

MAX_RUNS = 1_000_000


class Command(FarPostCommand):
    help = "Play a match file and print its report, or the odds over many runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="a match file, in JSON")
        parser.add_argument(
            "--seed", type=int, metavar="N", help="default: the file's seed, or a random one"
        )
        parser.add_argument(
            "--runs", type=int, default=1, metavar="N", help="play N times and print the odds"
        )
        parser.add_argument("--json", action="store_true", help="print the odds as JSON")

    def prepare_database(self) -> None:
        """A match file needs no database."""

    def handle(self, *, file: Path, seed: int | None, runs: int, **options: object) -> None:
        if not 1 <= runs <= MAX_RUNS:
            raise Refused(f"--runs must be from 1 to {MAX_RUNS:,}.")
        match = read_match(file)
        rulebook = RULEBOOKS[match.rules]
        seeds = (seed, match.seed, secrets.randbelow(10**9))
        seed = next(seed for seed in seeds if seed is not None)
        if options["json"]:
            odds = asdict(rulebook.odds(match, runs, seed))
            self.stdout.write(json.dumps({**odds, "seed": seed}, indent=2))
            return
        if runs == 1:
            lines = report_lines(rulebook.play_match(match, seed))
        else:
            lines = odds_lines(rulebook.odds(match, runs, seed), match.home.name, match.away.name)
        self.stdout.write("\n".join(map(printable, [*lines, "", f"Seed {seed}"])))
