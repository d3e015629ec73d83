"""Turning a workbook or a CSV file into rows of text."""

import csv
import json
import re
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from io import BytesIO, StringIO
from itertools import islice
from zipfile import BadZipFile, ZipFile

from engine.names.spelling import tidy
from engine.problems import Refused
from engine.spreadsheets import quoted
from gamemaster.moving_in import workbook_process
from gamemaster.moving_in.columns import KINDS, known_columns
from gamemaster.moving_in.workbook_process import MAX_CELLS, MAX_LINES

MAX_TITLE_ROWS, MAX_COLUMNS, MAX_SHEETS = 30, 200, 500
MAX_UNPACKED_MB, MAX_SECONDS = 64, 25
DELIMITERS = ",;\t|"
DAMAGED = "The file is damaged, or is not a workbook. Save it again as xlsx, xls, ods or CSV."

_ZIP, _OFFICE_97 = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

Line = tuple[int, list[str]]  # A row's number, and its cells up to the last that is filled.


@dataclass(frozen=True)
class Grid:
    """One sheet of a workbook, or a CSV file, without its blank rows."""

    name: str  # Empty for a CSV file.
    lines: list[Line]
    hidden: bool = False


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OFFICE_97))


def workbook_grids(data: bytes) -> list[Grid]:
    if data.startswith(_ZIP):
        _check_unpacked_size(data)
    program = [sys.executable, "-P", "-W", "ignore", workbook_process.__file__]
    try:
        done = subprocess.run(
            program, input=data, capture_output=True, check=False, timeout=MAX_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise Refused(f"The workbook took over {MAX_SECONDS} seconds to open.") from None
    printed = done.stdout.splitlines()
    if done.returncode:
        name = json.loads(printed[::2][-1])[0] if printed else ""
        raise Refused(_failure(done, name))
    if len(printed) > 2 * MAX_SHEETS:
        raise Refused(f"The workbook has over {MAX_SHEETS} sheets.")
    clean = cache(_cell)
    return [
        Grid(tidy(name), list(_lines(json.loads(rows), clean)), hidden)
        for (name, hidden), rows in zip(map(json.loads, printed[::2]), printed[1::2], strict=True)
    ]


def _check_unpacked_size(data: bytes) -> None:
    try:
        with ZipFile(BytesIO(data)) as archive:
            size = sum(member.file_size for member in archive.infolist())
    except (BadZipFile, NotImplementedError, ValueError) as error:
        raise Refused(DAMAGED) from error
    if size > MAX_UNPACKED_MB * 1024 * 1024:
        raise Refused(f"The file is too big: it unpacks to over {MAX_UNPACKED_MB} MB.")


def _failure(done: "subprocess.CompletedProcess[bytes]", sheet: str) -> str:
    if done.returncode == workbook_process.LOCKED:
        return "The workbook is protected by a password. Save a copy that has none."
    if done.returncode == workbook_process.TOO_BIG or b"memory allocation" in done.stderr:
        return (
            f"The workbook is too big{f', at sheet {quoted(sheet)}' if sheet else ''}. It may have "
            f"{MAX_LINES:,} rows in a sheet and {MAX_CELLS:,} cells in all, counting empty ones. "
            "Look for a stray cell far below or to the right of the others: Ctrl+End goes to it."
        )
    return DAMAGED


def csv_grid(text: str) -> Grid:
    """The delimiter is the one that gives the best header."""
    clean = cache(_cell)

    def lines(delimiter: str) -> Iterator[Line]:
        reader = csv.reader(StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
        return _lines(reader, clean)

    def merit(delimiter: str) -> tuple[int, int]:
        try:
            top = [cells[:MAX_COLUMNS] for _, cells in islice(lines(delimiter), MAX_TITLE_ROWS)]
        except csv.Error:
            return 0, 0
        known = (len({*known_columns(kind, row)} - {""}) for kind in KINDS.values() for row in top)
        return max(known, default=0), sum(map(len, top))

    try:
        found = list(islice(lines(max(DELIMITERS, key=merit)), MAX_LINES + 1))
    except csv.Error as error:
        message = "The file can't be read as CSV. Look for a quotation mark that is never closed."
        raise Refused(message) from error
    if len(found) > MAX_LINES:
        raise Refused(f"The file has over {MAX_LINES:,} rows.")
    return Grid("", found)


def _lines(rows: Iterable[list[str]], clean: Callable[[str], str]) -> Iterator[Line]:
    for number, row in enumerate(rows, 1):
        cells = [clean(cell) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield number, cells


def _cell(text: str) -> str:
    text = tidy(re.sub("[\N{ZERO WIDTH SPACE}\N{ZERO WIDTH NO-BREAK SPACE}]", "", text))
    # The site's own downloads put an apostrophe before whatever a spreadsheet would run.
    return re.sub(r"^' ?(?=[-=+@])", "", text)
