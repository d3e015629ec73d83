"""The words that the order form uses about The Manager's orders."""

from engine.competitions.knockout import undrawn_own_cups
from engine.competitions.names import plain
from engine.manager.match import Comment, TeamConditional, read_back
from engine.manager.season.undrawn import undrawn_competitions
from engine.manager.state import Game
from engine.manager.team.orders import Instruction
from engine.problems import Refused
from engine.team.order_words import PlayerNamer

ROW_LABELS = {
    "team_conditionals": "Team conditional",
    "player_conditionals": "Player conditional",
    "comments": "Comment",
}


def sentence(order: TeamConditional | Instruction | Comment, name: PlayerNamer) -> str:
    try:
        return read_back(order.with_names(name) if isinstance(order, Instruction) else order)
    except Refused as refusal:
        return str(refusal)


def undrawn_warning(game: Game, club: int, session: int) -> str:
    undrawn = undrawn_competitions(game, club, session) + undrawn_own_cups(game, club, session)
    names = [plain(each.name) for each in undrawn]
    if not names:
        return ""
    return (
        f"You may still be given a match in the {' or the '.join(names)} in this session. "
        "You can't send a side for it yet, and a match with no side is an NMR. "
        "If you will be away, give notice of absence on your desk as well."
    )
