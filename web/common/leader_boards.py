"""Which boards a game has."""

from collections.abc import Sequence

from leagues.models import Game
from leagues.seasons import stored_settings
from matches.leaders.boards import Board
from matches.leaders.contestants import Contestant
from web.manager import leaders as manager
from web.mswl import leaders as mswl

BOARDS = {"mswl": mswl.boards, "manager": manager.boards}


def boards_of(game: Game, season: int, everyone: Sequence[Contestant]) -> dict[str, Board]:
    """By key, under that season's rules."""
    boards = BOARDS[game.rules](stored_settings(game, season), everyone)
    return {board.key: board for board in boards}
