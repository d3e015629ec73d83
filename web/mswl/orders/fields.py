"""From the form's fields to MSWL orders, and back."""

from dataclasses import replace
from typing import get_args

from engine.mswl.match import AREAS, Area, Levels
from engine.mswl.team.order_words import PLAYER_LISTS
from engine.mswl.team.orders import (
    LEVEL_SOURCES,
    Coaching,
    CoachingKind,
    LevelSource,
    Lineup,
    Orders,
)
from web.common.orders.form_data import Fields, number

COACHING_KINDS: tuple[CoachingKind, ...] = get_args(CoachingKind)


def read_lineup(fields: Fields) -> Lineup | None:
    players: dict[int, Area] = {}
    for area in AREAS:
        for player in fields.numbers(area, "players"):
            if player in players:
                fields.refuse(f"players.{player}", "A player is picked twice. He has one place.")
            players[player] = area
    play_for_draw = bool(fields.one("play_for_draw"))
    lineup = Lineup(
        players=players,
        home_levels=_levels(fields, "home_levels"),
        gpp=_levels(fields, "gpp"),
        hardness=_levels(fields, "hardness"),
        # Their menus are out of sight until the box is ticked.
        draw_levels=_levels(fields, "draw_levels") if play_for_draw else {},
        play_for_draw=play_for_draw,
        offside_trap=bool(fields.one("offside_trap")),
    )
    return None if lineup == Lineup() else lineup


def _levels(fields: Fields, source: LevelSource) -> Levels:
    placed = {area: sum(fields.numbers(f"{source}-{area}", source)) for area in AREAS}
    return {area: levels for area, levels in placed.items() if levels}


def write_lineup(fields: Fields, lineup: Lineup) -> None:
    for area in AREAS:
        fields.put(area, sorted(player for player, at in lineup.players.items() if at == area))
        for source in LEVEL_SOURCES:
            fields.put(f"{source}-{area}", [getattr(lineup, source).get(area) or ""])
    fields.put("play_for_draw", ["on"] * lineup.play_for_draw)
    fields.put("offside_trap", ["on"] * lineup.offside_trap)


def coaching_value(order: Coaching) -> str:
    return f"{order.kind}:{order.player}"


def read_session(fields: Fields, sent: Orders) -> Orders:
    """Coaching is done in the order in which its boxes were ticked, which the form remembers."""
    ticked = dict.fromkeys(fields.all("coaching"))
    earlier = [text for text in fields.all("coaching-order") if text in ticked]
    coaching = []
    for text in dict.fromkeys([*earlier, *ticked]):
        what, _, who = text.partition(":")
        kind, player = fields.choose(what, COACHING_KINDS, "coaching"), number(who)
        if kind and player is not None:
            coaching.append(Coaching(player=player, kind=kind))
    return replace(
        sent,
        coaching=coaching,
        training=fields.numbers("training", "training"),
        nmr_slots=fields.numbers("nmr_slots", "nmr_slots"),
        make_room=fields.numbers("make_room", "make_room"),
    )


def write_session(fields: Fields, orders: Orders) -> None:
    for name in ("coaching", "coaching-order"):
        fields.put(name, map(coaching_value, orders.coaching))
    for name in PLAYER_LISTS:
        fields.put(name, getattr(orders, name))
