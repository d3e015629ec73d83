"""Conditionals as rows of menus. A row's fields are at the same index in several lists."""

import re
from collections.abc import Iterable
from functools import partial
from itertools import zip_longest

from django.utils.html import format_html
from django.utils.safestring import SafeString

from engine.manager.match import parse_when
from engine.manager.match.conditions import Comparison
from engine.manager.match.sentences import score_in_words
from engine.problems import Refused
from web.common.orders.form_data import Fields
from web.common.orders.menus import Menu

Row = dict[str, str]

# A condition has two parts. Each is a whole test of the score, or a test that takes a minute.
WHEN = ("test1", "minute1", "test2", "minute2")
COLUMNS = {
    "team_conditionals": (*WHEN, "tactic"),
    "player_conditionals": (*WHEN, "player", "change", "at"),
    "comments": (*WHEN, "text"),
}
FROM_MINUTE = "T>="
TIMES = {FROM_MINUTE: "From minute", "T<=": "Up to minute", "T=": "At minute"}
USUAL_SCORES = ("G<=-1", "G<=0", "G=0", "G>=0", "G>=1")
WIDEST_MARGIN = 6
MINUTE = re.compile(r"\s*(\d{1,3})\s*(['’.]|st|nd|rd|th|m|mins?)?\s*", re.IGNORECASE)


def rows(fields: Fields, kind: str) -> list[Row]:
    """The rows in which the user entered anything. A new row's first menu is already set."""
    columns = COLUMNS[kind]
    cells = zip_longest(*(fields.all(f"{kind}-{column}") for column in columns), fillvalue="")
    every = (dict(zip(columns, each, strict=True)) for each in cells)
    return [
        row
        for row in every
        if any(row[column].strip() for column in columns[1:]) or row["test1"].startswith("G")
    ]


def put_rows(fields: Fields, kind: str, entered: Iterable[Row]) -> None:
    entered = list(entered)
    for column in COLUMNS[kind]:
        fields.put(f"{kind}-{column}", (row.get(column, "") for row in entered))


def _move_row(fields: Fields, kind: str, index: int, *, remove: bool) -> None:
    """Take a row out, or else move it up one."""
    entered = rows(fields, kind) if kind in COLUMNS else []
    if 0 <= index < len(entered):
        row = entered.pop(index)
        if not remove:
            entered.insert(max(index - 1, 0), row)
        put_rows(fields, kind, entered)


ROW_BUTTONS = {"remove": partial(_move_row, remove=True), "raise": partial(_move_row, remove=False)}


def read_when(fields: Fields, row: Row, path: str) -> str:
    """A test of the time is ignored if its minute was left empty."""
    parts = []
    for test, typed in ((row["test1"], row["minute1"]), (row["test2"], row["minute2"])):
        if test not in TIMES:
            parts.append(test)
        elif minute := MINUTE.fullmatch(typed):
            parts.append(f"{test}{int(minute[1])}")
        elif typed.strip():
            fields.refuse(path, "Give the minute as a whole number, such as 60.")
    if when := " ".join(filter(None, parts)):
        try:
            parse_when(when)
        except Refused as refusal:
            fields.refuse(path, refusal.reasons)
        else:
            return when
    elif not any(problem.field == fields.path + path for problem in fields.problems):
        fields.refuse(path, "Say when: give a minute, a score or both.")
    return f"{FROM_MINUTE}1"


def write_when(when: str) -> Row:
    row: Row = {}
    for index, part in enumerate(map(_inclusive, parse_when(when).parts), start=1):
        if part.subject == "T":
            row |= {f"test{index}": f"T{part.operator}", f"minute{index}": str(part.number)}
        else:
            row[f"test{index}"] = str(part)
    return row


def _inclusive(part: Comparison) -> Comparison:
    """The menus have no < or >, since whole numbers don't need them."""
    step = {">": 1, "<": -1}.get(part.operator)
    return Comparison(part.subject, f"{part.operator}=", part.number + step) if step else part


def _scores(tests: Iterable[str]) -> list[tuple[object, str]]:
    return [(test, f"If {score_in_words(parse_when(test).leads)}") for test in tests]


_MARGINS = [
    test
    for lead in range(-WIDEST_MARGIN, WIDEST_MARGIN + 1)
    for operator in ("<=", "=", ">=")
    if (test := f"G{operator}{lead}") not in USUAL_SCORES
]
_GROUPS = {"Score": _scores(USUAL_SCORES), "Margin": _scores(_MARGINS)}
_MENUS = (
    Menu(TIMES.items(), _GROUPS),
    Menu([("", "Whatever the score")], {**_GROUPS, "Time": TIMES.items()}),
)


def when_controls(fields: Fields, kind: str, label: str, row: Row) -> list[SafeString]:
    controls = []
    for index, menu in enumerate(_MENUS, start=1):
        name, part = f"{fields.prefix}{kind}", f"{label}, {('first', 'second')[index - 1]}"
        controls.append(
            format_html(
                '{}<input name="{}-minute{}" aria-label="{} minute" value="{}" inputmode="numeric" '
                'maxlength="8" placeholder="min" autocomplete="off">',
                menu.select(f"{name}-test{index}", f"{part} test", row.get(f"test{index}", "")),
                name,
                index,
                part,
                row.get(f"minute{index}", ""),
            )
        )
    return controls
