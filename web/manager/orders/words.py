"""The Manager's orders in words."""

from collections.abc import Sequence

from engine.manager.match import Comment, PlayerConditional, TeamConditional, read_back
from engine.manager.match.terms import AGGRESSION_NAMES, POSITIONS, TACTIC_NAMES
from engine.manager.team.orders import Instruction, Lineup, Orders, Preseason, Substitute
from engine.problems import Refused
from web.common.orders.sheet import Lines, Namer


def players_in(orders: Orders) -> set[int]:
    players = set()
    for lineup in orders.lineups.values():
        for place in (*lineup.starters, *lineup.substitutes):
            players |= {place.player, *place.marks}
        players |= {n for o in lineup.player_conditionals for n in (o.player, o.on) if n}
        players |= {slot for slot in lineup.coaching if slot != "OTF"}
    return players


def sentence(order: TeamConditional | Instruction | Comment, name: Namer) -> str:
    try:
        if not isinstance(order, Instruction):
            return read_back(order)
        on = None if order.on is None else name(order.on)
        named = {**vars(order), "player": name(order.player), "on": on}
        return read_back(PlayerConditional(**named))
    except Refused as refusal:
        return str(refusal)


def _places(places: Sequence[Substitute], name: Namer) -> str:
    def one(place: Substitute) -> str:
        orders = [] if place.aggression == "n" else [AGGRESSION_NAMES[place.aggression]]
        if place.marks:
            orders.append(f"marks {' or else '.join(map(name, place.marks))}")
        return name(place.player) + (f" ({', '.join(orders)})" if orders else "")

    return ", ".join(map(one, places))


def lineup_lines(lineup: Lineup, name: Namer) -> Lines:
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
    for label, orders in (
        ("Team", lineup.team_conditionals),
        ("Player", lineup.player_conditionals),
        ("Comment", lineup.comments),
    ):
        for index in range(len(orders)):
            yield f"{label} {index + 1}", sentence(orders[index], name)


def session_lines(orders: Orders, name: Namer) -> Lines:
    """A stand-in's version carries the manager's choices too, so they are not spelt out."""
    if orders.preseason != Preseason():
        yield "Preseason", "The choices made on the preseason page go with these orders."
