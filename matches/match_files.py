"""The file from which anyone can play a match again."""

import json

from leagues.documents import unpack
from leagues.models import Game
from matches.models import Fixture, Match


def is_sealed(game: Game, fixture: Fixture) -> bool:
    """Whether the GM hides this file until its season ends. It shows both sides' full orders."""
    return game.seals_match_files and fixture.season == game.open_session.season


def file_name(game: Game, fixture: Fixture) -> str:
    # The slug is not first, because a name that starts with a hyphen looks like a command option.
    return f"match-{fixture.number}-{game.slug}.json"


def file_text(match: Match) -> str:
    return json.dumps(unpack(match.file), indent=1, ensure_ascii=False) + "\n"
