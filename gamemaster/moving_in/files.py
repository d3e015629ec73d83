"""From the files that a GM sends to one sheet of each kind, and the questions that are left."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from hashlib import sha256
from itertools import islice

from engine.moving_in import LAST_SEASON
from engine.problems import Problem, Refused
from engine.spreadsheets import LINES_IN_A_PART, Sheet, quoted
from gamemaster.moving_in.columns import KINDS, Kind, heading, kind_named, letters
from gamemaster.moving_in.encodings import MAX_BYTES, Decoded, decode
from gamemaster.moving_in.grids import Grid, csv_grid, is_workbook, workbook_grids
from gamemaster.moving_in.layouts import Layout, split_season
from gamemaster.moving_in.trophy_columns import by_trophy

WORKBOOK = "workbook"
MAX_QUESTIONS, MAX_LISTED = 200, 10
LAST_SESSION = 99
LEAVE_OUT = ("", "Leave it out")
# A sheet whose name says nothing is of the first of these kinds whose columns it has.
_TELLING_COLUMNS = (
    ("squads", {"name", "position", "age", "skill"}),
    ("results", {"home", "away"}),
    ("tables", {"club", "won", "lost", "points"}),
    ("careers", {"name", "goals"}),
    ("careers", {"manager", "won"}),
    ("honours", {"season", "title", "club"}),
    ("clubs", {"club", "bank"}),
    ("rules", {"setting", "value"}),
    ("competitions", {"name", "rulebook_name"}),
    ("competitions", {"name", "sessions"}),
)


@dataclass(frozen=True)
class Question:
    """What a heading or a sheet is. The GM's answer comes back under `key`."""

    key: str
    label: str
    examples: str
    options: list[tuple[str, str]]
    answer: str


@dataclass
class Reading:
    sheets: dict[str, Sheet] = field(default_factory=lambda: {name: Sheet(name) for name in KINDS})
    origins: dict[str, str] = field(default_factory=dict)  # The file that each kind came from.
    problems: list[Problem] = field(default_factory=list)  # The field of each is a file.
    unreadable: list[str] = field(default_factory=list)  # The files that no answer can mend.
    questions: list[Question] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    decoded: Decoded = field(default_factory=lambda: Decoded({}, "", []))
    # What the rules sheet says of the league as a whole.
    season: int | None = None
    session: int | None = None
    rules: str = ""


def read_files(
    files: Mapping[str, bytes], encoding: str = "", answers: Mapping[str, str] | None = None
) -> Reading:
    """`files` has a workbook, a file for each of some kinds, or both. A kind's own file wins."""
    return _Reader(answers or {}).read(files, encoding, KINDS)


def read_corrections(file: bytes) -> Reading:
    """Read a squads sheet for a running game. It may leave out the figures that don't change."""
    return _Reader({}).read(
        {"squads": file}, "", {"squads": replace(KINDS["squads"], required=("club", "name"))}
    )


def answers_for(name: str, meaning: str) -> dict[str, str]:
    """The answers which say that a heading is the column `meaning`, or a sheet is of that kind."""
    key = letters(meaning)
    if not key or key in KINDS:
        return {_key(("sheet", name)): key}
    return {
        _key((kind.name, letters(name))): column
        for kind in KINDS.values()
        for column in kind.columns
        if letters(column) == key
    }


class _Reader:
    def __init__(self, answers: Mapping[str, str]) -> None:
        self.answers, self.reading = answers, Reading()

    def read(self, files: Mapping[str, bytes], encoding: str, kinds: Mapping[str, Kind]) -> Reading:
        reading = self.reading
        opened = self._open(files, encoding)
        shared = self._sorted_by_kind(opened.get(WORKBOOK, []))
        for name, kind in kinds.items():
            if name in opened:
                self._join(name, kind, self._of_kind(kind, opened[name]))
                if name in shared:
                    reading.notes.append(f"The {name} file is used, not the workbook's {name}.")
            elif name in shared and name not in files:
                self._join(WORKBOOK, kind, shared[name])
        if not reading.sheets["squads"].lines and not reading.problems:
            message = (
                "There are no squads. A league needs a sheet or a file with these columns: "
                f"{', '.join(KINDS['squads'].required)}."
            )
            reading.problems.append(Problem(WORKBOOK if WORKBOOK in files else "squads", message))
        self._take_league_facts()
        return reading

    def _open(self, files: Mapping[str, bytes], encoding: str) -> dict[str, list[Grid]]:
        texts = {
            n: data for n, data in files.items() if len(data) > MAX_BYTES or not is_workbook(data)
        }
        while texts:
            try:
                self.reading.decoded = decode(texts, encoding)
                break
            except Refused as refusal:
                for problem in refusal.problems:
                    self._unreadable(problem.field, problem.message)
                    del texts[problem.field]
        opened = {}
        for name, data in files.items():
            try:
                if name in texts:
                    opened[name] = [csv_grid(self.reading.decoded.texts[name])]
                elif name not in self.reading.unreadable:
                    opened[name] = workbook_grids(data)
            except Refused as refusal:
                self._unreadable(name, refusal.reasons)
        return {name: [grid for grid in grids if grid.lines] for name, grids in opened.items()}

    def _unreadable(self, file: str, message: str) -> None:
        self.reading.unreadable.append(file)
        self.reading.problems.append(Problem(file, message))

    def _sorted_by_kind(self, grids: list[Grid]) -> dict[str, list[Grid]]:
        """Beside a sheet called Squads, one such as Transfer List is no club unless the GM says."""
        named = {kind.name for grid in grids if (kind := kind_named(grid.name))}
        found: dict[str, list[Grid]] = {}
        left_out = []
        for grid in grids:
            kind = _kind_in_name(grid)
            if kind and not Layout(grid, kind, _not_understood).missing():
                name = kind.name
            else:
                guess = self._guess(grid)
                if kind or len(grids) == 1:
                    guess = guess or (kind.name if kind else "squads")
                elif grid.hidden or (guess in named and _is_spare(grid, guess)):
                    guess = ""
                name = self._ask(
                    ("sheet", grid.name),
                    f"The sheet {quoted(grid.name)}" if grid.name else "The file",
                    next((cells for _, cells in grid.lines[:5] if len(cells) > 1), []),
                    [(each, each.title()) for each in KINDS],
                    guess,
                )
            if name:
                found.setdefault(name, []).append(grid)
            else:
                left_out.append(quoted(grid.name))
        if left_out:
            self.reading.notes.append(f"These sheets were left out: {_listed(left_out)}.")
        return found

    def _guess(self, grid: Grid) -> str:
        for name, columns in _TELLING_COLUMNS:
            if columns.issubset(Layout(grid, KINDS[name], self._meaning).columns):
                return name
        return ""

    def _of_kind(self, kind: Kind, grids: list[Grid]) -> list[Grid]:
        """The sheets to read in a file that was sent for one kind. It may be a whole workbook."""
        if len(grids) < 2:
            return grids
        return self._sorted_by_kind(grids).get(kind.name, grids[:1])

    def _join(self, file: str, kind: Kind, grids: list[Grid]) -> None:
        if kind.name == "honours":
            grids = [each for grid in grids for each in self._by_trophy(grid)]
        lines: dict[int, dict[str, str]] = {}
        sheet = Sheet(kind.name, lines, parts=[grid.name for grid in grids if grid.name])
        self.reading.origins[kind.name] = file
        problems = []
        for part, grid in enumerate(grids):
            layout = Layout(grid, kind, self._meaning)
            for text, examples in layout.unknown_headings():
                self._ask_about_heading(layout, text, examples)
            if missing := layout.missing():
                problems.append(_no_header(kind, grid.name, missing))
                continue
            for record in islice(layout.records(), kind.max_rows + 1):
                line = part * LINES_IN_A_PART + record.number
                lines[line] = record.cells
                for fault in record.faults:
                    sheet.fault(fault, line)
            if len(lines) > kind.max_rows:
                self._unreadable(file, f"The file has over {kind.max_rows:,} rows of {kind.name}.")
                return
            if layout.passed_over:
                place = f"sheet {quoted(grid.name)}" if grid.name else f"the {kind.name} file"
                rows = _listed([str(number) for number in layout.passed_over])
                self.reading.notes.append(
                    f"In {place}, rows {rows} were taken for totals or notes."
                    if len(layout.passed_over) > 1
                    else f"In {place}, row {rows} was taken for a total or a note."
                )
        if not grids:
            problems.append(_no_header(kind, "", list(kind.required)))
        elif not lines and not problems and (file != WORKBOOK or kind.name == "squads"):
            subject = "The squads sheet" if file == WORKBOOK else "The file"
            problems.append(f"{subject} has a header, but no rows under it.")
        self.reading.problems += [Problem(file, message) for message in problems]
        self.reading.sheets[kind.name] = sheet

    def _by_trophy(self, grid: Grid) -> list[Grid]:
        grids, others = by_trophy(Layout(grid, KINDS["honours"], self._meaning))
        if others:
            self.reading.notes.append(
                "These columns of the honours name no trophy, and were left out: "
                f"{_listed([quoted(each) for each in others])}. To keep them, give each honour "
                "a row, with its season, title and club."
            )
        return grids

    def _meaning(self, kind: Kind, text: str) -> str:
        answer = self.answers.get(_key((kind.name, letters(text))), "")
        return answer if answer in kind.columns else ""

    def _ask_about_heading(self, layout: Layout, text: str, examples: list[str]) -> None:
        kind = layout.kind
        free = [column for column in kind.columns if column not in layout.known]
        self._ask(
            (kind.name, letters(text)),
            f"The heading {quoted(text)} in {kind.name}",
            examples,
            [(column, heading(column).replace("_", " ")) for column in free],
        )

    def _ask(
        self,
        subject: tuple[str, str],
        label: str,
        examples: list[str],
        options: list[tuple[str, str]],
        guess: str = "",
    ) -> str:
        key, questions = _key(subject), self.reading.questions
        options = [LEAVE_OUT, *options]
        answer = self.answers[key] if self.answers.get(key) in dict(options) else guess
        if len(questions) < MAX_QUESTIONS and all(asked.key != key for asked in questions):
            shown = ", ".join([quoted(example) for example in examples if example][:5])
            questions.append(Question(key, label, shown, options, answer))
        return answer

    def _take_league_facts(self) -> None:
        """A rules sheet may give the season, the session and the rule set. They are no settings."""
        reading, sheet = self.reading, self.reading.sheets["rules"]
        settings = {}
        for row in sheet:
            match letters(row.text("setting")):
                case "season":
                    reading.season = row.number("value", "season", 1, LAST_SEASON)
                case "session":
                    given = row.text("value")
                    reading.session = (
                        row.number("value", "session", 0, LAST_SESSION) if given else None
                    )
                case "ruleset":
                    reading.rules = row.text("value")
                case _:
                    settings[row.line] = sheet.lines[row.line]
        sheet.lines = settings


def _kind_in_name(grid: Grid) -> Kind | None:
    """Results may be kept in a sheet a season, but last season's squads are not this season's."""
    season, rest = split_season(grid.name)
    kind = kind_named(rest)
    return None if kind and season and kind.name in ("squads", "clubs") else kind


def _is_spare(grid: Grid, kind: str) -> bool:
    """Whether to leave out a sheet that has the columns of one that is named for its kind."""
    return kind != "careers" and (kind in ("squads", "clubs") or not split_season(grid.name)[0])


def _not_understood(kind: Kind, text: str) -> str:
    return ""


def _no_header(kind: Kind, sheet: str, missing: list[str]) -> str:
    subject = f"Sheet {quoted(sheet)}" if sheet else "It"
    message = f"{subject} needs a header row with these columns: {', '.join(kind.required)}."
    if len(missing) < len(kind.required):
        message += f" The nearest row lacks: {', '.join(missing)}."
    return message


def _key(subject: tuple[str, str]) -> str:
    return f"means-{sha256(repr(subject).encode()).hexdigest()[:12]}"


def _listed(items: list[str]) -> str:
    more = len(items) - MAX_LISTED
    return ", ".join(items[:MAX_LISTED]) + (f" and {more:,} more" if more > 0 else "")
