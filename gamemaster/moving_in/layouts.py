"""Finding the records in a sheet, among its titles, subheadings, totals and repeated headers."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from engine.spreadsheets import quoted
from gamemaster.moving_in.columns import Kind, heading_key, kind_named, known_columns, letters
from gamemaster.moving_in.grids import MAX_COLUMNS, MAX_TITLE_ROWS, Grid, Line

LONGEST_SHEET_NAME = 31  # In Excel.

_SUM = r"(?:(?:grand|sub|squad|team|club)[- ]?)?(?:totals?|averages?|avg|ave|mean|sum|count)"
_TOTAL = re.compile(rf"{_SUM}\W*", re.IGNORECASE)
_NAMED_TOTAL = re.compile(rf"{_SUM}\b.*|.*\b{_SUM}\W*", re.IGNORECASE)
_NUMBER = re.compile(r"[-+£]?[0-9][0-9,.]*k?")
_ERROR = re.compile(r"#(?:N/A|NAME\?|[A-Z_/0]{3,12}!)|Err:[0-9]{3}")
_SEASON = re.compile(r"(?<![\w'’])(?:season|s) ?([0-9]{1,4})\b|^([0-9]{1,4})$", re.IGNORECASE)
_SESSION = re.compile(r"\b(?:session|week|matchday) ?([0-9]{1,2})\b", re.IGNORECASE)
_DATE = re.compile(r"(?:\w+,? )?[0-9]{1,4}\w{0,2}[-/. ]\w{1,9}[-/., ]+[0-9]{2,4}(?: [0-9:]+)?")
_DIVISION = re.compile(r"div(?:ision|\.)? ?[0-9]{1,2}|non[- ]?league", re.IGNORECASE)
_ROUND = re.compile(r"round \w+|\w+ round|(?:(?:semi|quarter)[- ]?)?finals?", re.IGNORECASE)
_SHEET_WORDS = re.compile(
    r"\b(?:(?:final |league )?(?:tables?|standings)|results|fixtures|squads?|rosters?)\b",
    re.IGNORECASE,
)
_UNNAMED = re.compile(r"(?:sheet|tabelle|feuille?|hoja|blad|foglio|arkusz) ?[0-9]*", re.IGNORECASE)
_PART_OF_A_SQUAD = re.compile(
    r"(?:goal ?keeper|keeper|sweeper|defender|midfielder|forward|striker|winger|youth|reserve"
    r"|apprentice|schoolboy|senior|player)s?|defence|midfield|attack|first team|youth team"
    r"|staff|backroom(?: staff| boys)?",
    re.IGNORECASE,
)

# Given a heading that is not understood, the column that the GM says it is.
Meaning = Callable[[Kind, str], str]


@dataclass
class Record:
    number: int
    cells: dict[str, str] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)


class Layout:
    """A grid, read as one kind of sheet."""

    def __init__(self, grid: Grid, kind: Kind, meaning: Meaning) -> None:
        self.grid, self.kind, self._meaning = grid, kind, meaning
        top = [cells[:MAX_COLUMNS] for _, cells in grid.lines[:MAX_TITLE_ROWS]]
        at = max(range(len(top)), key=lambda index: self._merit(top[index]))
        self.headings = top[at]
        self.body = grid.lines[at + 1 :]
        self.known = known_columns(kind, self.headings)
        self.columns = self._columns(self.headings)
        self._titles = [" ".join(filter(None, cells)) for cells in top[:at]]
        self._header_keys = [heading_key(kind, heading) for heading in self.headings]
        self._in_blocks = kind.name == "squads" and self._has_club_blocks()
        self.passed_over: list[int] = []  # Rows that are neither records nor plainly totals.

    def _merit(self, cells: list[str]) -> tuple[int, int, bool]:
        """How much a row looks like the header. The first of the best is taken."""
        found = set(known_columns(self.kind, cells)) - {""}
        required = len(found.intersection(self.kind.required))
        return required, min(len(found), 2), len(cells) - cells.count("") > 1

    def _columns(self, headings: list[str]) -> list[str]:
        known = zip(headings, known_columns(self.kind, headings), strict=True)
        return [column or self._meaning(self.kind, heading) for heading, column in known]

    def missing(self) -> list[str]:
        """The required columns that neither the header nor a title gives."""
        given = {*self.columns, *self._opening_context()}
        for _, cells in self.body:
            given.update(self._subheading(cells))
        return [column for column in self.kind.required if column not in given]

    def unknown_headings(self) -> Iterator[tuple[str, list[str]]]:
        """Each heading that is not understood and has cells under it, with the first of those."""
        for index, (heading, column) in enumerate(zip(self.headings, self.known, strict=True)):
            if letters(heading) and not column:
                below = (cells[index] for _, cells in self.body[:200] if index < len(cells))
                if examples := list(dict.fromkeys(c for c in below if c and c != heading))[:3]:
                    yield heading, examples

    def records(self) -> Iterator[Record]:
        context = self._opening_context()
        names = [c or letters(h) for c, h in zip(self.columns, self.headings, strict=True)]
        unused: int | None = None  # A subheading that no record has followed yet.
        for number, cells in self.body:
            if self._is_header(cells):
                continue
            if self.kind.name == "careers" and self._is_another_header(cells):
                names = self._columns(cells)  # The managers' table may be under the players'.
                continue
            record = self._record((number, cells), names)
            if self._is_total(record, cells):
                continue
            if given := self._subheading(cells):
                if "competition" in given or "season" in given:
                    context = {c: v for c, v in context.items() if c in self.kind.required}
                context |= given
                unused = number
            elif self._is_aside(record, cells):
                self.passed_over.append(number)
                if "club" in record.cells:  # A club's own line may have figures beside its name.
                    context["club"] = record.cells["club"]
                    if "division" in record.cells:
                        context["division"] = record.cells["division"]
            else:
                unused = None
                context |= {c: record.cells[c] for c in self.kind.filled_down if c in record.cells}
                record.cells = context | record.cells
                yield record
        if unused:
            self.passed_over.append(unused)

    def _record(self, line: Line, names: list[str]) -> Record:
        number, cells = line
        record = Record(number)
        for column, cell in zip(names, self._with_score_joined(cells, names), strict=False):
            if not column or not cell:
                continue
            if record.cells.setdefault(column, cell) != cell and column in self.kind.columns:
                record.faults.append(f"Two columns give the {column}, and they differ.")
            if cell[0] in "#E" and column in self.kind.columns and _ERROR.fullmatch(cell):
                record.faults.append(f"The formula for the {column} gives the error {cell}.")
        # In a CSV file this comes from a comma in a cell. In a workbook it is a note in the margin.
        if not self.grid.name and (extra := next(filter(None, cells[len(names) :]), None)):
            record.faults.append(f"{quoted(extra)} is beyond the last column of the header.")
        if "\N{REPLACEMENT CHARACTER}" in "".join(cells):
            record.faults.append("A letter has been lost. Save the file as CSV UTF-8.")
        return record

    def _with_score_joined(self, cells: list[str], names: list[str]) -> list[str]:
        """A score may be in two cells, under one merged heading or the same heading twice."""
        if "score" not in names:
            return cells
        first = names.index("score")
        parts = [i for i, name in enumerate(names[: len(cells)]) if name == "score"]
        if len(parts) == 1:
            parts += [
                i for i in range(first + 1, len(cells))[:2] if not any(names[first + 1 : i + 1])
            ]
        goals = [cells[i] for i in parts if cells[i].isdecimal()]
        if len(goals) != 2:
            return cells
        joined = {**dict.fromkeys(parts, ""), first: "-".join(goals)}
        return [joined.get(i, cell) for i, cell in enumerate(cells)]

    def _is_header(self, cells: list[str]) -> bool:
        """Whether the row repeats the header, or the part of it that is merged down two rows."""
        pairs = zip(cells, self._header_keys, strict=False)
        same = (heading_key(self.kind, cell) == key for cell, key in pairs if cell)
        return next(same, False) and all(same)

    def _is_another_header(self, cells: list[str]) -> bool:
        return not any(map(str.isdecimal, cells)) and self._merit(cells)[1] > 1

    def _is_total(self, record: Record, cells: list[str]) -> bool:
        """A club may be called Total Network Solutions, and a player Count."""
        match self.kind.name:
            case "squads" | "results" | "honours" | "rules":
                if not record.cells.keys().isdisjoint(("position", "role", "away", "title")):
                    position = record.cells.get("position", "")
                    if not position.isdecimal():  # A total row may count the players there.
                        return any(map(_TOTAL.fullmatch, (position, record.cells.get("club", ""))))
                return len(cells) - cells.count("") > 1 and any(map(_NAMED_TOTAL.fullmatch, cells))
        return any(map(_TOTAL.fullmatch, cells[:3]))

    def _is_aside(self, record: Record, cells: list[str]) -> bool:
        """Whether the row is a sum with no label, a label for some players, or a note."""
        if not any(column in self.kind.columns for column in record.cells):
            return not record.faults
        if self.kind.name != "squads":
            return self.kind.name == "careers" and bool(_lone(cells))
        figures = (cell for column, cell in record.cells.items() if column != "club")
        return all(map(_NUMBER.fullmatch, figures)) or bool(
            _PART_OF_A_SQUAD.fullmatch(_lone(cells).rstrip(":"))
        )

    def _subheading(self, cells: list[str]) -> dict[str, str]:
        """What a line of its own says about the rows below it."""
        if not (text := _lone(cells)):
            return {}
        index = cells.index(text)
        column = self.columns[index] if index < len(self.columns) else "margin"
        if column == "club" and column in self.kind.filled_down:
            return {"division" if _DIVISION.fullmatch(text) else "club": text}
        if self.kind.name == "clubs":
            is_label = "division" not in self.columns and _DIVISION.fullmatch(text)
            return {"division": text} if is_label else {}
        if self.kind.name == "squads":
            if _NUMBER.fullmatch(text) or _PART_OF_A_SQUAD.fullmatch(text.rstrip(":")):
                return {}
            is_club = self._in_blocks and column != "margin"
            return self._context(text) if is_club or _DIVISION.fullmatch(text) else {}
        first = next(i for i, heading in enumerate(self.headings) if heading)
        return self._context(text) if index <= first or column in self.kind.filled_down else {}

    def _has_club_blocks(self) -> bool:
        """Whether clubs' names are on lines of their own. If not, such a line is a bad player."""
        if "club" in self.columns:
            return False
        rows = [cells for _, cells in self.body]
        named = [i for i, row in enumerate(rows) if _lone(row)]
        named = [i for i in named if not _PART_OF_A_SQUAD.fullmatch(_lone(rows[i]).rstrip(":"))]
        return (
            not self._context(self._sheet_name()).get("club")
            or 0 in named
            or any(self._is_header(row) for i in named for row in rows[i + 1 : i + 2])
        )

    def _sheet_name(self) -> str:
        name = self.grid.name
        if len(name) == LONGEST_SHEET_NAME:  # A title may have the rest of it.
            return next((title for title in self._titles if title.startswith(name)), name)
        return "" if _UNNAMED.fullmatch(name) or kind_named(name) else name

    def _opening_context(self) -> dict[str, str]:
        """What the sheet's name and titles give, for the columns that the header lacks."""
        context: dict[str, str] = {}
        name = self._context(self._sheet_name())
        titles = self._titles if self.kind.name != "squads" or self._in_blocks else []
        for title in titles:
            context |= self._context(title)
        # A name such as "Results" says nothing, and one such as "Cup" is surer than a title.
        context = name | context if self._has_subheadings() else context | name
        return {column: text for column, text in context.items() if column not in self.columns}

    def _has_subheadings(self) -> bool:
        return any(self._subheading(cells).keys() & self.kind.required for _, cells in self.body)

    def _context(self, text: str) -> dict[str, str]:
        """Read a title such as "Season 12: Division 1"."""
        if self.kind.name == "results" and _DATE.fullmatch(text) and not _SEASON.search(text):
            return {"date": text}
        found = {}
        season, text = split_season(text)
        if self.kind.name == "results" and (session := _SESSION.search(text)):
            found["session"], text = session[1], _SESSION.sub("", text)
        text = _SHEET_WORDS.sub("", text).strip(" -–—:,")
        if self.kind.name == "squads":
            if _PART_OF_A_SQUAD.fullmatch(text):
                return {}
            found["division" if _DIVISION.fullmatch(text) else "club"] = text
        elif self.kind.name in ("results", "tables", "honours"):
            found |= {"season": season, "round" if _ROUND.fullmatch(text) else "competition": text}
        return {column: v for column, v in found.items() if v and column in self.kind.columns}


def split_season(title: str) -> tuple[str, str]:
    """The season that a title names, if it names one, and the rest of the title."""
    found = _SEASON.search(title) or _SEASON.search(_SHEET_WORDS.sub("", title).strip())
    if not found:
        return "", title
    return found[1] or found[2], title.replace(found[0], "", 1).replace("()", "").strip()


def _lone(cells: list[str]) -> str:
    """The row's only cell, if it has only one."""
    return "" if any(cells[:-1]) else cells[-1]
