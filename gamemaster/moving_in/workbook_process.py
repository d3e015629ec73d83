"""A program that reads a workbook on its standard input, and prints its cells as lines of JSON.

The library makes room for every cell up to a sheet's last, so one stray cell in a tiny file can
take gigabytes. A program of its own can have a limit on memory, and can fail without the site.
"""

import json
import os
import sys
from collections.abc import Iterable
from datetime import datetime, time, timedelta
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.parsers.expat import ParserCreate
from zipfile import ZipFile

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    CellError,
    MergedCellsNotSupported,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

MAX_MEMORY = 200 * 1024 * 1024
MAX_LINES, MAX_CELLS, MAX_LETTERS = 100_000, 1_500_000, 10_000_000
DAMAGED, LOCKED, TOO_BIG = 1, 3, 4  # Exit statuses.
_ODS_TABLE = "urn:oasis:names:tc:opendocument:xmlns:table:1.0 "

Merge = tuple[int, int, int]  # A merged cell's top row, bottom row and left column, from 0.


def main() -> int:
    if sys.platform == "linux":  # Other systems have no such limit.
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    os.environ["RUST_BACKTRACE"] = "0"  # Printing one needs the memory that has run out.
    data = sys.stdin.buffer.read()
    try:
        return _print_sheets(data)
    except MemoryError:
        return TOO_BIG
    except CalamineError as error:
        if "limit exceeded" in str(error):
            return TOO_BIG
        return LOCKED if _has_password(data) else DAMAGED


def _has_password(data: bytes) -> bool:
    """The library tells of a password only if a file's name gives it the format."""
    with TemporaryDirectory() as folder:
        for name in ("book.xlsx", "book.xls", "book.ods"):
            path = Path(folder, name)
            path.write_bytes(data)
            try:
                CalamineWorkbook.from_path(path).close()
            except CalamineError as error:
                if isinstance(error, PasswordError):
                    return True
    return False


def _print_sheets(data: bytes) -> int:
    workbook = CalamineWorkbook.from_filelike(BytesIO(data))
    cells = letters = 0
    for about in workbook.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        # The name goes first, so that a failure can be put down to its sheet.
        print(json.dumps([about.name, about.visible != SheetVisibleEnum.Visible]), flush=True)
        sheet = workbook.get_sheet_by_name(about.name)
        cells += (sheet.total_height + 1) * (sheet.total_width + 1)
        if cells > MAX_CELLS or sheet.total_height >= MAX_LINES:
            return TOO_BIG
        values = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        rows = [[_text(value) for value in row] for row in values]
        try:
            merges = [(top, bottom, left) for (top, left), (bottom, _) in sheet.merged_cell_ranges]
        except MergedCellsNotSupported:
            merges = _ods_merges(data).get(about.name, [])
        _fill_merged_cells(merges, rows)
        letters += sum(len(cell) for row in rows for cell in row)
        if letters > MAX_LETTERS:
            return TOO_BIG
        print(json.dumps(rows))
    return 0


@cache
def _ods_merges(data: bytes) -> dict[str, list[Merge]]:
    """Each sheet's merged cells. The library gives these only for xlsx and xls."""
    sheets: dict[str, list[Merge]] = {}
    merges: list[Merge] = []
    row = next_row = column = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal merges, row, next_row, column
        match tag.removeprefix(_ODS_TABLE):
            case "table":
                merges, next_row = sheets.setdefault(attributes.get(f"{_ODS_TABLE}name", ""), []), 0
            case "table-row":
                row, column = next_row, 0
                next_row += int(attributes.get(f"{_ODS_TABLE}number-rows-repeated", 1))
            case "table-cell" | "covered-table-cell":
                if (height := int(attributes.get(f"{_ODS_TABLE}number-rows-spanned", 1))) > 1:
                    merges.append((row, row + height - 1, column))
                column += int(attributes.get(f"{_ODS_TABLE}number-columns-repeated", 1))

    parser = ParserCreate(namespace_separator=" ")
    parser.StartElementHandler = start
    with ZipFile(BytesIO(data)) as archive:
        if "content.xml" in archive.namelist():  # An xlsb file has none.
            parser.ParseFile(archive.open("content.xml"))
    return sheets


def _fill_merged_cells(merges: Iterable[Merge], rows: list[list[str]]) -> None:
    """A cell that is merged down several rows belongs to each of them."""
    for top, bottom, left in merges:
        if top < len(rows) and left < len(rows[top]):
            for row in rows[top + 1 : bottom + 1]:
                row[left] = rows[top][left]


def _text(value: object) -> str:
    match value:
        case CellError():
            return value.value
        case bool():
            return str(value).lower()
        case float():
            return f"{value:.15g}"  # As many digits as a spreadsheet shows.
        case datetime():
            return f"{value:%Y-%m-%d}" + (f" {value:%H:%M}" if value.time() != time() else "")
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    return str(value)


if __name__ == "__main__":
    sys.exit(main())
