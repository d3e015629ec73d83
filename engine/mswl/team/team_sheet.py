"""MSWL United's lines of a team sheet. It fits `engine.team_sheet.format.SheetFormat`."""

import re
from collections.abc import Iterator, Sequence

from engine.mswl.match import AREA_NAMES, AREAS, Area, Levels
from engine.mswl.team.order_words import PLAYER_LISTS, SOURCE_NAMES
from engine.mswl.team.orders import LEVEL_SOURCES, Coaching, CoachingKind, Lineup, Orders
from engine.team_sheet.format import SheetContext, SheetMatch, Sources
from engine.team_sheet.layout import Labels
from engine.team_sheet.names import Names
from engine.team_sheet.statements import UNREAD, Statement, chosen_from

TACTICS, COACHING = "Tactics", "Coaching"
MATCH_LABELS: Labels = {
    "Gk": ("Goalkeeper", "Goal", "Keeper"),
    "Sw": ("Sweeper",),
    "Df": ("Defence", "Defense", "Def", "Defenders"),
    "Mf": ("Midfield", "Mid", "Midfielders"),
    "Fw": ("Forward", "Forwards", "Fwd", "Attack"),
    TACTICS: ("Tactic",),
    SOURCE_NAMES["home_levels"]: ("Home", "Home levels", "HA"),
    SOURCE_NAMES["draw_levels"]: ("Draw",),
    SOURCE_NAMES["hardness"]: (),
    SOURCE_NAMES["gpp"]: ("GPP",),
}
SESSION_LABELS: Labels = {
    COACHING: ("Coach",),
    PLAYER_LISTS["training"]: ("Train",),
    PLAYER_LISTS["nmr_slots"]: ("Slots",),
    PLAYER_LISTS["make_room"]: ("Make room",),
}
STAND_INS = {-n: f"Stand-in {n}" for n in range(1, 12)}

_TACTIC_NAMES = {"draw": "Play for a draw", "trap": "Offside trap"}
_KINDS: dict[CoachingKind, str] = {"skill": "skill", "fitness": "fitness"}
_LESSON = re.compile(r"(.+?)(?: for | ?\( ?| )(skill|fitness) ?\)?", re.IGNORECASE)
_LEVELS = re.compile(r"([a-z]+) ?[=+]? ?(\d{1,9})|\+?(\d{1,9}) ?(?:(?:on|in|to) )?([a-z]+)", re.I)


def players_in(orders: Orders) -> set[int]:
    picked = {player for lineup in orders.lineups.values() for player in lineup.players}
    coached = {order.player for order in orders.coaching}
    return picked | coached | {*orders.training, *orders.nmr_slots, *orders.make_room}


def lineup_lines(orders: Orders, match: SheetMatch, squad: Names) -> Iterator[str]:
    lineup = orders.lineups[match.fixture]
    for area in AREAS:
        if players := [squad.write(n) for n, at in lineup.players.items() if at == area]:
            yield f"{area}: {', '.join(players)}"
    tactics = {"draw": lineup.play_for_draw, "trap": lineup.offside_trap}
    if chosen := [_TACTIC_NAMES[tactic] for tactic, played in tactics.items() if played]:
        yield f"{TACTICS}: {', '.join(chosen)}"
    for source in LEVEL_SOURCES:
        levels = getattr(lineup, source)
        if placed := [f"{area} {levels[area]}" for area in AREAS if levels.get(area)]:
            yield f"{SOURCE_NAMES[source]}: {', '.join(placed)}"


def session_lines(orders: Orders, context: SheetContext) -> Iterator[str]:
    name = context.squad.write
    if lessons := [f"{name(order.player)} for {order.kind}" for order in orders.coaching]:
        yield f"{COACHING}: {', '.join(lessons)}"
    for field, label in PLAYER_LISTS.items():
        if players := getattr(orders, field):
            yield f"{label}: {', '.join(map(name, players))}"


def read_lineup(
    statements: Sequence[Statement], squad: Names, opponents: Names | None, sources: Sources
) -> Lineup | None:
    lines = {statement.label: statement for statement in statements}
    players: dict[int, Area] = {}
    for area in AREAS:
        for item in lines[area].items() if area in lines else ():
            player = lines[area].name(item, squad)
            if player in players and player != UNREAD:
                lines[area].refuse(f"{squad.names[player]} is picked twice. He has one place.")
            players[player], sources[f"players.{player}"] = area, lines[area]
    tactics = set()
    if line := lines.get(TACTICS):
        tactics = {line.choice(item, _TACTIC_NAMES, "a tactic") for item in line.items()}
        sources |= dict.fromkeys(("play_for_draw", "offside_trap"), line)
    levels: dict[str, Levels] = {source: {} for source in LEVEL_SOURCES}
    for source in LEVEL_SOURCES:
        if line := lines.get(SOURCE_NAMES[source]):
            levels[source], sources[source] = _levels(line), line
    if levels["draw_levels"] and "draw" not in tactics:
        sources["draw_levels"].refuse(f"These need the line “{TACTICS}: Play for a draw”.")
    lineup = Lineup(
        players=players, play_for_draw="draw" in tactics, offside_trap="trap" in tactics, **levels
    )
    return None if lineup == Lineup() else lineup


def _levels(line: Statement) -> Levels:
    levels: Levels = {}
    for item in line.items():
        if _LEVELS.sub("", item).strip():
            line.refuse("Give each area and its levels, like “Df 2, Mf 3”.")
            break
        for found in _LEVELS.finditer(item):
            area = line.choice(found[1] or found[4], AREA_NAMES, "an area")
            if area in levels:
                line.refuse(f"{area} is given twice.")
            if area:
                levels[area] = int(found[2] or found[3])
    return {area: levels[area] for area in AREAS if levels.get(area)}


def read_session(
    statements: Sequence[Statement], context: SheetContext, sent: Orders, sources: Sources
) -> Orders:
    lines, squad = {statement.label: statement for statement in statements}, context.squad
    coaching = []
    if line := lines.get(COACHING):
        coaching, sources["coaching"] = [_lesson(line, item, squad) for item in line.items()], line
    lists: dict[str, list[int]] = {field: [] for field in PLAYER_LISTS}
    for field, label in PLAYER_LISTS.items():
        if line := lines.get(label):
            lists[field], sources[field] = [line.name(item, squad) for item in line.items()], line
    return Orders(lineups={}, coaching=coaching, **lists)


def _lesson(line: Statement, item: str, squad: Names) -> Coaching:
    """A name alone is coached for skill."""
    found = _LESSON.fullmatch(item)
    name, kind = found.groups() if found else (item, "skill")
    return Coaching(player=line.name(name, squad), kind=chosen_from(kind, _KINDS) or "skill")
