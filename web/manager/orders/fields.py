"""From the form's fields to The Manager's orders, and back."""

from engine.manager.match import Comment, TeamConditional
from engine.manager.match.terms import AGGRESSION_NAMES, POSITIONS, TACTIC_NAMES, Position
from engine.manager.team.orders import (
    CoachingSlot,
    Instruction,
    Lineup,
    Orders,
    Starter,
    Substitute,
)
from engine.manager.team.suggestions import NOBODY
from engine.names.spelling import tidy
from web.common.orders.form_data import Fields, number
from web.manager.orders.conditions import Row, put_rows, read_when, rows, write_when

BENCH = "bench"


def read_lineup(fields: Fields) -> Lineup | None:
    """A half-finished row is an error, but stays in the line-up so that row numbers match."""
    starters = tuple(
        Starter(plays=position, **vars(_place(fields, player)))
        for position in POSITIONS
        for player in fields.numbers(position, "starters")
    )
    starts_at = {starter.player: starter.plays for starter in starters}
    lineup = Lineup(
        starters=starters,
        substitutes=tuple(
            _place(fields, player) for player in fields.numbers(BENCH, "substitutes")
        ),
        tactic=fields.choose(fields.one("tactic"), TACTIC_NAMES, "tactic") or "N",
        home_bonus=next(iter(fields.numbers("home_bonus", "home_bonus")), None),
        team_conditionals=tuple(
            _team_conditional(fields, row, f"team_conditionals.{index}")
            for index, row in enumerate(rows(fields, "team_conditionals"))
        ),
        player_conditionals=tuple(
            _instruction(fields, row, f"player_conditionals.{index}", starts_at)
            for index, row in enumerate(rows(fields, "player_conditionals"))
        ),
        comments=tuple(
            Comment(when=read_when(fields, row, f"comments.{index}"), text=tidy(row["text"]))
            for index, row in enumerate(rows(fields, "comments"))
        ),
        coaching=tuple(_slot(text) for text in fields.all("coaching") if text),
    )
    return None if lineup == Lineup() else lineup


def _place(fields: Fields, player: int) -> Substitute:
    aggression = fields.choose(fields.one(f"aggression-{player}"), AGGRESSION_NAMES, "starters")
    marks = tuple(fields.numbers(f"marks-{player}", "starters"))
    return Substitute(player=player, aggression=aggression or "n", marks=marks)


def _slot(text: str) -> CoachingSlot:
    return "OTF" if text == "OTF" else number(text) or NOBODY


def _team_conditional(fields: Fields, row: Row, path: str) -> TeamConditional:
    if not row["tactic"]:
        fields.refuse(path, "Choose the tactic to change to.")
    tactic = fields.choose(row["tactic"], TACTIC_NAMES, path)
    return TeamConditional(when=read_when(fields, row, path), tactic=tactic or "N")


def _instruction(
    fields: Fields, row: Row, path: str, starts_at: dict[int, Position]
) -> Instruction:
    when, player = read_when(fields, row, path), number(row["player"]) or NOBODY
    change, _, to = row["change"].partition(":")
    if not player or not change:
        fields.refuse(path, "Choose a player, and what he is to do.")
    if change == "on":
        plays = fields.choose(row["at"], POSITIONS, path) or starts_at.get(player)
        return Instruction(when=when, player=player, on=number(to) or NOBODY, plays=plays)
    if change == "aggression":
        aggression = fields.choose(to, AGGRESSION_NAMES, path)
        return Instruction(when=when, player=player, aggression=aggression)
    return Instruction(when=when, player=player, plays=fields.choose(to, POSITIONS, path))


def drop_stray_coaching(fields: Fields) -> None:
    allowed = {"OTF", *(player for line in (*POSITIONS, BENCH) for player in fields.all(line))}
    fields.put("coaching", (slot for slot in fields.all("coaching") if slot in allowed))


def write_lineup(fields: Fields, lineup: Lineup) -> None:
    for position in POSITIONS:
        fields.put(position, (place.player for place in lineup.starters if place.plays == position))
    fields.put(BENCH, (place.player for place in lineup.substitutes))
    for place in (*lineup.starters, *lineup.substitutes):
        fields.put(f"aggression-{place.player}", [place.aggression])
        fields.put(f"marks-{place.player}", place.marks)
    fields.put("tactic", [lineup.tactic])
    fields.put("home_bonus", [lineup.home_bonus or ""])
    fields.put("coaching", lineup.coaching)
    team = (write_when(order.when) | {"tactic": order.tactic} for order in lineup.team_conditionals)
    put_rows(fields, "team_conditionals", team)
    starts_at = {starter.player: starter.plays for starter in lineup.starters}
    put_rows(
        fields, "player_conditionals", (_row(o, starts_at) for o in lineup.player_conditionals)
    )
    put_rows(fields, "comments", (write_when(c.when) | {"text": c.text} for c in lineup.comments))


def _row(order: Instruction, starts_at: dict[int, Position]) -> Row:
    row = write_when(order.when) | {"player": str(order.player)}
    if order.on is not None:
        at = None if order.plays == starts_at.get(order.player) else order.plays
        return row | {"change": f"on:{order.on}", "at": at or ""}
    if order.aggression:
        return row | {"change": f"aggression:{order.aggression}"}
    return row | {"change": f"plays:{order.plays}"}


def read_session(fields: Fields, sent: Orders) -> Orders:
    """The form has no fields for the session. The preseason choices have a page of their own."""
    return sent


def write_session(fields: Fields, orders: Orders) -> None:
    """All of this form's fields belong to a match."""
