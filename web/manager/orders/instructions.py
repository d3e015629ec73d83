"""What a side in The Manager is told: aggression, marking, conditionals and comments."""

from dataclasses import dataclass

from django.utils.html import format_html
from django.utils.safestring import SafeString

from engine.manager.match.sheet import MAX_COMMENT_LENGTH
from engine.manager.match.terms import AGGRESSION_NAMES, POSITIONS, TACTIC_NAMES
from engine.manager.state import Game
from engine.manager.team.forecast import Forecast
from engine.manager.team.order_words import ROW_LABELS, sentence
from engine.manager.team.orders import Lineup, Orders, Starter
from web.common.orders.errors import ErrorNote, tone
from web.common.orders.form_data import Fields
from web.common.orders.form_rules import Context, FilledForm
from web.common.orders.menus import Menu
from web.manager.orders.conditions import Row, rows, when_controls

AGGRESSION = Menu((key, name.title()) for key, name in AGGRESSION_NAMES.items())
TACTICS = Menu([("", "Change to…"), *((key, f"Play {name}") for key, name in TACTIC_NAMES.items())])
COMES_ON_AT = Menu([("", "In his position"), *((at, f"At {at}") for at in POSITIONS)])


@dataclass(frozen=True, kw_only=True)
class PlayerRow:
    name: str
    at: str
    endurance: str
    aggression: SafeString
    marks: list[SafeString]
    notes: list[ErrorNote]


@dataclass(frozen=True, kw_only=True)
class ConditionalRow:
    index: int
    label: str
    entered: bool
    when: list[SafeString]
    action: list[SafeString]
    sentence: str
    notes: list[ErrorNote]


def player_rows(form: FilledForm[Game, Orders], match: Forecast, lineup: Lineup) -> list[PlayerRow]:
    """Marking is offered to anyone who is at DF, or may come to be."""
    game, fields = form.game, Fields(form.values, match.fixture.number)
    opponents = game.clubs[match.fixture.opponent(form.club)].players
    ranked = sorted(opponents, key=lambda p: (p.position in ("GK", "SW", "SD", "DF"), -p.skill))
    targets = [(p.number, f"{p.name}, {p.position} {p.skill}") for p in ranked]
    first, later = Menu([("", "Marks nobody"), *targets]), Menu([("", "Or else…"), *targets])
    moved = {
        order.on or order.player for order in lineup.player_conditionals if order.plays == "DF"
    }
    shown = {}
    for field, places in (("starters", lineup.starters), ("substitutes", lineup.substitutes)):
        for index, place in enumerate(places):
            if (player := match.club.player(place.player)) is None:
                continue
            at = place.plays if isinstance(place, Starter) else "Sub"
            marks: list[int | str] = list(place.marks)
            defends = (
                at == "DF" or place.player in moved or (at == "Sub" and player.position != "GK")
            )
            if defends and len(marks) < game.settings.match.marks:
                marks.append("")
            shown[place.player] = PlayerRow(
                name=player.name,
                at=at,
                endurance=f"EL {player.endurance} → {match.endurance[player.number]}",
                aggression=AGGRESSION.select(
                    f"{fields.prefix}aggression-{place.player}",
                    f"{player.name}, aggression",
                    place.aggression,
                ),
                marks=[
                    (later if n else first).select(
                        f"{fields.prefix}marks-{place.player}", f"{player.name}, mark {n + 1}", mark
                    )
                    for n, mark in enumerate(marks)
                ],
                notes=form.notes.take(f"{fields.path}{field}.{index}.marks"),
            )
    return list(shown.values())


class Conditionals:
    def __init__(self, form: FilledForm[Game, Orders], match: Forecast, lineup: Lineup) -> None:
        self.form, self.lineup = form, lineup
        self.fields = Fields(form.values, match.fixture.number)
        self.names = {player.number: player.name for player in match.club.players}
        starters = [(s.player, f"{self.name(s.player)} ({s.plays})") for s in lineup.starters]
        bench = [(sub.player, self.name(sub.player)) for sub in lineup.substitutes]
        self.players = Menu([("", "Player…"), *starters], {"Bench": bench})
        self.changes = Menu(
            [("", "Change…")],
            {
                "Substitution": [(f"on:{n}", f"Off for {name}") for n, name in bench],
                "Position": [(f"plays:{at}", f"Moves to {at}") for at in POSITIONS],
                "Aggression": [
                    (f"aggression:{k}", f"Plays {a}") for k, a in AGGRESSION_NAMES.items()
                ],
            },
        )

    def name(self, number: int) -> str:
        return self.names.get(number, "A player who has left")

    def context(self, kind: str) -> Context:
        """Every row so far, and an empty one while there is room."""
        entered, most = rows(self.fields, kind), getattr(self.form.game.settings.match, kind)
        shown = [self._row(kind, index, row) for index, row in enumerate(entered)]
        if len(entered) < most:
            shown.append(self._row(kind, len(entered), {}))
        notes = self.form.notes.take(self.fields.path + kind)
        return {
            "key": kind,
            "title": ROW_LABELS[kind],
            "rows": shown,
            "used": len(entered),
            "most": most,
            "notes": notes,
            "tone": tone([*notes, *(note for row in shown for note in row.notes)]),
        }

    def _row(self, kind: str, index: int, row: Row) -> ConditionalRow:
        label = f"{ROW_LABELS[kind]} {index + 1}"
        notes = self.form.notes.take(f"{self.fields.path}{kind}.{index}")
        complete = row and tone(notes) != "error"
        return ConditionalRow(
            index=index,
            label=label,
            entered=bool(row),
            when=when_controls(self.fields, kind, label, row),
            action=self._action(kind, label, row),
            sentence=sentence(getattr(self.lineup, kind)[index], self.name) if complete else "",
            notes=notes,
        )

    def _action(self, kind: str, label: str, row: Row) -> list[SafeString]:
        name = self.fields.prefix + kind
        if kind == "comments":
            box = (
                '<input name="{}-text" aria-label="{}, text" value="{}" maxlength="{}" '
                'placeholder="What to say">'
            )
            return [format_html(box, name, label, row.get("text", ""), MAX_COMMENT_LENGTH)]
        menus = {"tactic": TACTICS}
        if kind == "player_conditionals":
            menus = {"player": self.players, "change": self.changes, "at": COMES_ON_AT}
        return [
            menu.select(f"{name}-{column}", f"{label}, {column}", row.get(column, ""))
            for column, menu in menus.items()
        ]
