"""The Manager's orders in words."""

from collections.abc import Sequence

from engine.competitions.knockout import undrawn_own_cups
from engine.competitions.names import plain
from engine.manager.match import Comment, TeamConditional, read_back
from engine.manager.match.terms import AGGRESSION_NAMES, POSITIONS, TACTIC_NAMES
from engine.manager.season.undrawn import undrawn_competitions
from engine.manager.state import Game
from engine.manager.team.orders import Instruction, Orders, Preseason, Substitute
from engine.problems import Refused
from engine.team.order_words import LabelledLines, PlayerNamer

ROW_LABELS = {
    "team_conditionals": "Team conditional",
    "player_conditionals": "Player conditional",
    "comments": "Comment",
}


def players_in(orders: Orders) -> set[int]:
    players = set()
    for lineup in orders.lineups.values():
        for place in (*lineup.starters, *lineup.substitutes):
            players |= {place.player, *place.marks}
        players |= {n for o in lineup.player_conditionals for n in (o.player, o.on) if n}
        players |= {slot for slot in lineup.coaching if slot != "OTF"}
    return players


def sentence(order: TeamConditional | Instruction | Comment, name: PlayerNamer) -> str:
    try:
        return read_back(order.with_names(name) if isinstance(order, Instruction) else order)
    except Refused as refusal:
        return str(refusal)


def _places(places: Sequence[Substitute], name: PlayerNamer) -> str:
    def one(place: Substitute) -> str:
        orders = [] if place.aggression == "n" else [AGGRESSION_NAMES[place.aggression]]
        if place.marks:
            orders.append(f"marks {' or else '.join(map(name, place.marks))}")
        return name(place.player) + (f" ({', '.join(orders)})" if orders else "")

    return ", ".join(map(one, places))


def lineup_lines(orders: Orders, fixture: int, name: PlayerNamer) -> LabelledLines:
    lineup = orders.lineups[fixture]
    yield "Tactic", TACTIC_NAMES[lineup.tactic]
    for position in POSITIONS:
        if places := [place for place in lineup.starters if place.plays == position]:
            yield position, _places(places, name)
    if lineup.substitutes:
        yield "Bench", _places(lineup.substitutes, name)
    if lineup.home_bonus is not None:
        yield "Home bonus", str(lineup.home_bonus)
    if lineup.coaching:
        yield "Coaching", ", ".join("OTF" if s == "OTF" else name(s) for s in lineup.coaching)
    for label, rows in (
        (ROW_LABELS["team_conditionals"], lineup.team_conditionals),
        (ROW_LABELS["player_conditionals"], lineup.player_conditionals),
        (ROW_LABELS["comments"], lineup.comments),
    ):
        for index in range(len(rows)):
            yield f"{label} {index + 1}", sentence(rows[index], name)


def session_lines(orders: Orders, name: PlayerNamer) -> LabelledLines:
    """The preseason choices are not listed, because a stand-in may read these lines."""
    if orders.preseason != Preseason():
        yield "Preseason", "The choices made on the preseason page go with these orders."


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
