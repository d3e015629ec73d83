"""Reading a CSV file as people's spreadsheets save it."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from io import StringIO
from itertools import islice

from engine.names.spelling import name_key
from engine.problems import Problem, Refused
from engine.spreadsheets import Sheet, quoted

MAX_ROWS, MAX_TITLE_ROWS = 25_000, 30
DELIMITERS = ",;\t|"

# Other headings for a column, as `_column` leaves them.
HEADINGS = {
    "club": ("team", "clubname", "teamname", "winner", "winners"),
    "name": ("player", "playername"),
    "position": ("pos", "type"),
    "skill": ("sl", "skilllevel"),
    "division": ("div",),
    "fitness": ("el", "fit", "fm", "fitnessmodifier", "endurance", "endurancelevel"),
    "progress": ("youthprogress", "seasoning"),
    "ban": ("bans", "banned", "suspension", "suspended"),
    "dps": ("dp",),
    "role": ("backroom", "backroomboy", "backroomboys", "backroomrole", "staff"),
    "ability": ("specialability",),
    "bank": ("cash", "money", "balance", "bankbalance", "bankk", "cashk"),
    "cps": ("cp", "coachingpoints"),
    "gpps": ("gpp",),
    "sbys": ("sby", "sbycount", "schoolboys", "lastseasonssbys", "sbyslastseason"),
    "stadium": ("ground",),
    "place": ("lastplace", "lastseasonsplace"),
    "title": ("honour", "honor", "trophy", "competition", "award"),
}
_COLUMNS = {heading: column for column, headings in HEADINGS.items() for heading in headings}


def read_sheet(name: str, text: str, required: Sequence[str]) -> Sheet:
    """The rows under the first header that has every required column."""
    try:
        return _sheet(name, *_below_header(name, text, required))
    except csv.Error as error:
        message = "The file can't be read as CSV. Look for a quotation mark that is never closed."
        raise Refused(Problem(name, message)) from error


Rows = Iterator[tuple[int, list[str]]]


def _below_header(name: str, text: str, required: Sequence[str]) -> tuple[list[str], Rows]:
    fewest_missing = list(required)
    for delimiter in DELIMITERS:
        reader = csv.reader(StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
        rows = ((n, [_cell(c) for c in row]) for n, row in enumerate(reader, 1) if any(row))
        for _, cells in islice(rows, MAX_TITLE_ROWS):
            columns = [_column(cell) for cell in cells]
            missing = [column for column in required if column not in columns]
            if not missing:
                return columns, rows
            fewest_missing = min(fewest_missing, missing, key=len)
    message = f"It needs a header row with these columns: {', '.join(required)}."
    if len(fewest_missing) < len(required):
        message += f" The nearest row lacks: {', '.join(fewest_missing)}."
    raise Refused(Problem(name, message))


def _sheet(name: str, columns: list[str], rows: Rows) -> Sheet:
    lines: dict[int, dict[str, str]] = {}
    sheet = Sheet(name, lines)
    for line, cells in rows:
        if not any(cells) or all(_column(a) == b for a, b in zip(cells, columns, strict=False)):
            continue  # Blank, or the header again.
        if len(lines) == MAX_ROWS:
            raise Refused(Problem(name, f"The file has over {MAX_ROWS:,} rows."))
        lines[line] = {}
        for column, cell in zip(columns, cells, strict=False):
            if column and cell and lines[line].setdefault(column, cell) != cell:
                sheet.fault(f"Two columns give the {column}, and they differ.", line)
        if extra := next(filter(None, cells[len(columns) :]), None):
            sheet.fault(f"{quoted(extra)} is beyond the last column of the header.", line)
        if any("\N{REPLACEMENT CHARACTER}" in cell for cell in cells):
            sheet.fault("A letter has been lost. Save the file as CSV UTF-8.", line)
    if not lines:
        raise Refused(Problem(name, "The file has a header, but no rows under it."))
    return sheet


def _cell(text: str) -> str:
    text = re.sub("[\N{ZERO WIDTH SPACE}\N{ZERO WIDTH NO-BREAK SPACE}]", "", text)
    text = " ".join(unicodedata.normalize("NFC", text).split())
    # The site's own downloads put an apostrophe before whatever a spreadsheet would run.
    return re.sub(r"^' ?(?=[-=+@])", "", text)


def _column(heading: str) -> str:
    letters = re.sub(r"[\W_]", "", name_key(heading))
    return _COLUMNS.get(letters, letters)
