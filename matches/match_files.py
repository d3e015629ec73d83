"""A played match's file and report, and how much of each is public.

Whatever shows or uses a match's orders must read them here, so that sealed ones stay sealed.
"""

import json
from dataclasses import replace

from engine.bases import BaseMatch
from engine.match.reports import BaseReport
from leagues.documents import from_data, unpack
from leagues.models import Game
from matches.models import Fixture, Match


def is_sealed(game: Game, fixture: Fixture) -> bool:
    """Whether the GM hides this file until its season ends. It shows both sides' full orders."""
    return game.seals_match_files and fixture.season == game.open_session.season


def public_report(game: Game, fixture: Fixture, match: Match) -> BaseReport:
    report = from_data(game.rulebook.Report, unpack(match.report))
    return game.rulebook.scouting.sealed_report(report) if is_sealed(game, fixture) else report


def public_file(game: Game, fixture: Fixture, match: Match) -> BaseMatch | None:
    """None if it is sealed, or if it was when the game was exported."""
    return read_file(game, match) if match.file and not is_sealed(game, fixture) else None


def public_match(game: Game, fixture: Fixture, match: Match) -> BaseMatch | None:
    """The match to play for its odds. None if it has no file.

    While the file is sealed, both sides have only the orders that the report shows.
    """
    if not match.file or not is_sealed(game, fixture):
        return public_file(game, fixture, match)
    file, report = read_file(game, match), public_report(game, fixture, match)
    as_reported = game.rulebook.scouting.as_reported
    home, away = as_reported(file, report, "home"), as_reported(file, report, "away")
    return replace(file, home=home, away=away, seed=None)


def read_file(game: Game, match: Match) -> BaseMatch:
    """The whole file, even if it is sealed."""
    return from_data(game.rulebook.Match, unpack(match.file))


def file_name(game: Game, fixture: Fixture) -> str:
    # The slug is not first, because a name that starts with a hyphen looks like a command option.
    return f"match-{fixture.number}-{game.slug}.json"


def file_text(match: Match) -> str:
    return json.dumps(unpack(match.file), indent=1, ensure_ascii=False) + "\n"
