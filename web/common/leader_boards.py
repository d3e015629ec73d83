"""Which boards a game has."""

from collections.abc import Sequence

from leagues.models import Game
from leagues.seasons import stored_settings
from matches.leaders.boards import Board
from matches.leaders.contestants import Contestant
from web.common.rule_sets import rule_set_of


def boards_of(game: Game, season: int, everyone: Sequence[Contestant]) -> dict[str, Board]:
    """The game's leader boards under that season's settings, by key."""
    boards = rule_set_of(game).leaders.boards(stored_settings(game, season), everyone)
    return {board.key: board for board in boards}
