"""The file from which anyone can play a match again."""

import json

from leagues.documents import unpack
from leagues.models import Game
from matches.models import Fixture, Match


def is_sealed(game: Game, fixture: Fixture) -> bool:
    """A file shows both sides' orders in full, so a GM may keep it back for the season."""
    return game.seals_match_files and fixture.season == game.open_session.season


def file_name(game: Game, fixture: Fixture) -> str:
    # Not starting with the slug, which may begin with a hyphen and so read as an option.
    return f"match-{fixture.number}-{game.slug}.json"


def file_text(match: Match) -> str:
    return json.dumps(unpack(match.file), indent=1, ensure_ascii=False) + "\n"
