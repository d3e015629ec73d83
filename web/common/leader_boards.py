"""Which boards a game has, and who is on them."""

from collections.abc import Sequence

from leagues.models import Game
from leagues.seasons import stored_settings
from matches.leaders.boards import Board
from matches.leaders.contestants import Contestant
from players.models import Player
from web.common.rule_sets import rule_set_of


def boards_of(game: Game, season: int, everyone: Sequence[Contestant]) -> dict[str, Board]:
    """The game's leader boards under that season's settings, by key."""
    boards = rule_set_of(game).leaders.boards(stored_settings(game, season), everyone)
    return {board.key: board for board in boards}


def players_of(shown: Sequence[Contestant]) -> dict[int | str, Player]:
    """Each contestant's player. One who has only a name is unsaved, and has no number."""
    ids = {each.player for each in shown if isinstance(each.player, int)}
    saved = Player.objects.only("number", "name").in_bulk(ids)
    return {each.player: saved.get(each.player) or Player(name=str(each.player)) for each in shown}
