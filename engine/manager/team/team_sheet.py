"""The Manager's lines of a team sheet. It fits `engine.team_sheet.format.SheetFormat`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.manager.match import Comment, TeamConditional, parse_when
from engine.manager.match.terms import (
    AGGRESSION_NAMES,
    POSITION_NAMES,
    POSITIONS,
    TACTIC_NAMES,
    Position,
)
from engine.manager.team import preseason_sheet
from engine.manager.team.orders import (
    CoachingSlot,
    Instruction,
    Lineup,
    Orders,
    Starter,
    Substitute,
)
from engine.problems import Refused
from engine.team_sheet.format import SheetContext, SheetMatch, Sources
from engine.team_sheet.layout import IF, Labels
from engine.team_sheet.names import Names, in_quotes
from engine.team_sheet.statements import UNREAD, Statement, bracketed, chosen_from
from engine.words import either

TACTIC, BENCH, HOME_BONUS, COACHING = "Tactic", "Bench", "Home bonus", "Coaching"
MATCH_LABELS: Labels = {
    TACTIC: ("Tactics",),
    "GK": ("Goalkeeper", "Goal", "Keeper"),
    "SW": ("Sweeper",),
    "DF": ("Defence", "Defense", "Def", "Defenders"),
    "MF": ("Midfield", "Mid", "Midfielders"),
    "WG": ("Wing", "Wings", "Winger", "Wingers"),
    "FW": ("Forward", "Forwards", "Fwd", "Attack"),
    BENCH: ("Subs", "Substitutes"),
    HOME_BONUS: ("Bonus",),
    COACHING: ("Coach",),
    IF: (),
}
SESSION_LABELS = preseason_sheet.LABELS
STAND_INS: dict[int, str] = {}

Conditional = TeamConditional | Instruction | Comment

_MARKS = re.compile(r"mark(?:s|ing)?\b ?(.+)", re.IGNORECASE)
_OR = re.compile(r"\bor(?: else)?\b", re.IGNORECASE)
_THEN = re.compile(r"(.+?)(?:(?<![a-z])then\b|:)(.+)", re.IGNORECASE)
_SAY = re.compile(r"say\b:?(.+)", re.IGNORECASE)
_PLAY = re.compile(r"^play ", re.IGNORECASE)
_SUBSTITUTION = re.compile(r"(.+?) (?:replaces|on for|for) (.+?)(?: at (\w+))?", re.IGNORECASE)
_CHANGE = re.compile(r"(.+?) (?:(?:moves to|plays at|plays|to) )?(\w+)", re.IGNORECASE)


def players_in(orders: Orders) -> set[int]:
    choices = orders.preseason
    players = {n for n in (choices.captain, choices.ability_player, choices.swansong) if n}
    for lineup in orders.lineups.values():
        for place in (*lineup.starters, *lineup.substitutes):
            players |= {place.player, *place.marks}
        players |= {n for o in lineup.player_conditionals for n in (o.player, o.on) if n}
        players |= {slot for slot in lineup.coaching if slot != "OTF"}
    return players


# Printing


def lineup_lines(orders: Orders, match: SheetMatch, squad: Names) -> Iterator[str]:
    def listed(places: Sequence[Substitute]) -> str:
        return ", ".join(_place_text(place, squad, match.opponents) for place in places)

    lineup = orders.lineups[match.fixture]
    yield f"{TACTIC}: {TACTIC_NAMES[lineup.tactic]}"
    for position in POSITIONS:
        if places := [place for place in lineup.starters if place.plays == position]:
            yield f"{position}: {listed(places)}"
    if lineup.substitutes:
        yield f"{BENCH}: {listed(lineup.substitutes)}"
    if lineup.home_bonus is not None:
        yield f"{HOME_BONUS}: {lineup.home_bonus}"
    if slots := ["OTF" if slot == "OTF" else squad.write(slot) for slot in lineup.coaching]:
        yield f"{COACHING}: {', '.join(slots)}"
    for rows in (lineup.team_conditionals, lineup.player_conditionals, lineup.comments):
        for order in rows:
            yield f"{IF} {parse_when(order.when)} then {_action_text(order, squad)}"


def _place_text(place: Substitute, squad: Names, opponents: Names) -> str:
    orders = [] if place.aggression == "n" else [AGGRESSION_NAMES[place.aggression]]
    if place.marks:
        orders.append(f"marks {' or '.join(map(opponents.write, place.marks))}")
    return squad.write(place.player) + (f" ({', '.join(orders)})" if orders else "")


def _action_text(order: Conditional, squad: Names) -> str:
    if isinstance(order, TeamConditional):
        return TACTIC_NAMES[order.tactic]
    if isinstance(order, Comment):
        return f"say {in_quotes(order.text)}"
    player = squad.write(order.player)
    if order.on is not None:
        at = f" at {order.plays}" if order.plays else ""
        return f"{squad.write(order.on)} replaces {player}{at}"
    if order.aggression:
        return f"{player} plays {AGGRESSION_NAMES[order.aggression]}"
    return f"{player} moves to {order.plays}" if order.plays else player


def session_lines(orders: Orders, context: SheetContext) -> Iterator[str]:
    return preseason_sheet.choice_lines(orders.preseason, context)


# Reading


def read_session(
    statements: Sequence[Statement], context: SheetContext, sent: Orders, sources: Sources
) -> Orders:
    if not statements:
        return Orders(preseason=sent.preseason)
    return Orders(preseason=preseason_sheet.read_choices(statements, context, sources))


def read_lineup(
    statements: Sequence[Statement], squad: Names, opponents: Names | None, sources: Sources
) -> Lineup | None:
    lines = {statement.label: statement for statement in statements}
    starters: list[Starter] = []
    for position in POSITIONS:
        for item in lines[position].items() if position in lines else ():
            sources[f"starters.{len(starters)}"] = lines[position]
            place = _place(lines[position], item, squad, opponents)
            starters.append(Starter(plays=position, **vars(place)))
    lineup = Lineup(starters=tuple(starters))
    if line := lines.get(BENCH):
        bench = tuple(_place(line, item, squad, opponents) for item in line.items())
        lineup, sources["substitutes"] = replace(lineup, substitutes=bench), line
    if line := lines.get(TACTIC):
        tactic = line.choice(line.value, TACTIC_NAMES, "a tactic") or "N"
        lineup, sources["tactic"] = replace(lineup, tactic=tactic), line
    if (line := lines.get(HOME_BONUS)) and not line.is_none:
        lineup, sources["home_bonus"] = replace(lineup, home_bonus=line.whole_number()), line
    if line := lines.get(COACHING):
        slots = tuple(_slot(line, item, squad) for item in line.items())
        lineup, sources["coaching"] = replace(lineup, coaching=slots), line
    for line in statements:
        if line.label == IF and (order := _conditional(line, squad, starters)):
            field = _FIELDS[type(order)]
            rows = getattr(lineup, field)
            sources[f"{field}.{len(rows)}"] = line
            lineup = replace(lineup, **{field: (*rows, order)})  # type: ignore[arg-type]
    return None if lineup == Lineup() else lineup


_FIELDS = {
    TeamConditional: "team_conditionals",
    Instruction: "player_conditionals",
    Comment: "comments",
}


def _place(line: Statement, item: str, squad: Names, opponents: Names | None) -> Substitute:
    name, orders = bracketed(item)
    player, aggressions, marks = line.name(name, squad), [], []
    for order in orders:
        if marking := _MARKS.fullmatch(order):
            if opponents:
                marks += [line.name(each, opponents) for each in _OR.split(marking[1])]
        elif aggression := chosen_from(order, AGGRESSION_NAMES):
            aggressions.append(aggression)
        else:
            allowed = either([*AGGRESSION_NAMES.values(), "“marks Pike or Vogt”"])
            line.refuse(f"“{line.plain(order)}” is no order for a player. Write {allowed}.")
    if len(aggressions) > 1:
        line.refuse(f"Give {line.plain(name)} one aggression.")
    return Substitute(player=player, aggression=next(iter(aggressions), "n"), marks=tuple(marks))


def _slot(line: Statement, item: str, squad: Names) -> CoachingSlot:
    return "OTF" if item.upper() == "OTF" else line.name(item, squad)


def _conditional(line: Statement, squad: Names, starters: Sequence[Starter]) -> Conditional | None:
    parts = _THEN.fullmatch(line.value)
    if parts is None:
        line.refuse("Write a conditional like “If T>=60 G<0 then Press”.")
        return None
    try:
        when = str(parse_when(parts[1]))
    except Refused as refusal:
        line.refuse(refusal.reasons)
        return None
    action = parts[2].strip()
    said = _SAY.fullmatch(action)
    # A player may be called Say. Only quotation marks then make this a comment.
    if said and (not squad.matching("say") or line.plain(said[1]) != said[1].strip()):
        return Comment(when=when, text=line.free_text(said[1]))
    action = action.rstrip(".")
    if tactic := chosen_from(_PLAY.sub("", action), TACTIC_NAMES):
        return TeamConditional(when=when, tactic=tactic)
    if swap := _SUBSTITUTION.fullmatch(action):
        on, off = line.name(swap[1], squad), line.name(swap[2], squad)
        return Instruction(when=when, player=off, on=on, plays=_at(line, swap[3], off, starters))
    if change := _CHANGE.fullmatch(action):
        plays = chosen_from(change[2], POSITION_NAMES)
        aggression = chosen_from(change[2], AGGRESSION_NAMES)
        if plays or aggression:
            player = line.name(change[1], squad)
            return Instruction(when=when, player=player, plays=plays, aggression=aggression)
    line.refuse(
        f"After “then”, name a tactic ({either(TACTIC_NAMES.values())}), or write something like "
        '“Vogt replaces Pike”, “Vogt moves to MF”, “Vogt plays dirty” or “say "Come on!"”.'
    )
    return None


def _at(
    line: Statement, typed: str | None, off: int, starters: Sequence[Starter]
) -> Position | None:
    """Unless the line says where, a substitute plays where the man he replaces started."""
    if typed:
        return line.choice(typed, POSITION_NAMES, "a position")
    started = next((starter.plays for starter in starters if starter.player == off), None)
    if started is None and off != UNREAD:
        line.refuse("The man who goes off is not a starter, so add a position, like “at MF”.")
    return started
