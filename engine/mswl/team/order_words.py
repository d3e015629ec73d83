"""MSWL orders in words."""

from typing import assert_never

from engine.mswl.match import AREA_NAMES, AREAS
from engine.mswl.season.calendar import PLAY_OFF_SESSION
from engine.mswl.state import Game
from engine.mswl.team.orders import LEVEL_SOURCES, CoachingKind, LevelSource, Orders
from engine.team.order_words import LabelledLines, PlayerNamer

SOURCE_NAMES: dict[LevelSource, str] = {
    "home_levels": "Home advantage",
    "draw_levels": "Draw levels",
    "hardness": "Hardness",
    "gpp": "GPPs",
}
PLAYER_LISTS = {
    "training": "Training",
    "nmr_slots": "Youth Coach slots",
    "make_room": "Sell to make room",
}
ROW_LABELS: dict[str, str] = {}  # An MSWL line-up has no numbered rows.


def players_in(orders: Orders) -> set[int]:
    picked = {player for lineup in orders.lineups.values() for player in lineup.players}
    coached = {order.player for order in orders.coaching}
    return picked | coached | {*orders.training, *orders.nmr_slots, *orders.make_room}


def lineup_lines(orders: Orders, fixture: int, name: PlayerNamer) -> LabelledLines:
    lineup = orders.lineups[fixture]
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


def coaching_name(kind: CoachingKind) -> str:
    match kind:
        case "skill":
            return "skill"
        case "fitness":
            return "fitness"
        case _:
            assert_never(kind)


def session_lines(orders: Orders, name: PlayerNamer) -> LabelledLines:
    if orders.coaching:
        yield (
            "Coaching",
            ", ".join(f"{name(o.player)} for {coaching_name(o.kind)}" for o in orders.coaching),
        )
    for field, label in PLAYER_LISTS.items():
        if players := getattr(orders, field):
            yield label, ", ".join(map(name, players))


def undrawn_warning(game: Game, club: int, session: int) -> str:
    """One line-up is enough to avoid an NMR, so only a club with no match yet is at risk."""
    if not game.session.number < session <= PLAY_OFF_SESSION or game.fixtures_in(session, club):
        return ""
    return (
        "You may still be given a match in this session, and a session with no side is an NMR. "
        "If you will be away, give notice of absence on your desk."
    )
