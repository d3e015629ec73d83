"""MSWL orders in words."""

from engine.mswl.match import AREA_NAMES, AREAS
from engine.mswl.team.orders import LEVEL_SOURCES, Lineup, Orders
from web.common.orders.sheet import Lines, Namer
from web.mswl.orders.fields import LISTS, SOURCE_NAMES


def players_in(orders: Orders) -> set[int]:
    picked = {player for lineup in orders.lineups.values() for player in lineup.players}
    coached = {order.player for order in orders.coaching}
    return picked | coached | {*orders.training, *orders.nmr_slots, *orders.make_room}


def lineup_lines(lineup: Lineup, name: Namer) -> Lines:
    for area in AREAS:
        if players := [name(player) for player, at in lineup.players.items() if at == area]:
            yield AREA_NAMES[area], ", ".join(players)
    tactics = {"Play for a draw": lineup.play_for_draw, "Offside trap": lineup.offside_trap}
    if chosen := [tactic for tactic, played in tactics.items() if played]:
        yield "Tactics", ", ".join(chosen)
    for source in LEVEL_SOURCES:
        levels = getattr(lineup, source)
        if placed := [f"{area} {levels[area]}" for area in AREAS if levels.get(area)]:
            yield SOURCE_NAMES[source], ", ".join(placed)


def session_lines(orders: Orders, name: Namer) -> Lines:
    if orders.coaching:
        yield "Coaching", ", ".join(f"{name(o.player)} for {o.kind}" for o in orders.coaching)
    for field, label in LISTS.items():
        if players := getattr(orders, field):
            yield label, ", ".join(map(name, players))
