"""The words that the order form uses about The Manager's orders."""

from engine.manager.match import Comment, TeamConditional, read_back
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
