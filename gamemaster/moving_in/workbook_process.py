"""A program that reads a workbook on its standard input, and prints its cells as lines of JSON.

The library makes room for every cell up to a sheet's last, and ends its process if it can't. One
cell in the far corner of a tiny file would so end the web server. Here it ends only this program.
"""

import json
import resource
import sys
from datetime import datetime, time, timedelta
from io import BytesIO

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    MergedCellsNotSupported,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

MAX_MEMORY, MAX_SECONDS = 200 * 1024 * 1024, 20
MAX_CELLS, MAX_LETTERS = 1_500_000, 10_000_000
LOCKED, TOO_BIG = 3, 4  # Exit statuses.


def main() -> int:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_CPU, (MAX_SECONDS, MAX_SECONDS))
    if sys.platform == "linux":  # macOS has no such limit.
        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    try:
        return _print_sheets(CalamineWorkbook.from_filelike(BytesIO(sys.stdin.buffer.read())))
    except PasswordError:
        return LOCKED
    except MemoryError:
        return TOO_BIG


def _print_sheets(workbook: CalamineWorkbook) -> int:
    cells = letters = 0
    for about in workbook.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        # The name goes first, so that a failure can be put down to its sheet.
        print(json.dumps([about.name, about.visible != SheetVisibleEnum.Visible]), flush=True)
        sheet = workbook.get_sheet_by_name(about.name)
        cells += (sheet.total_height + 1) * (sheet.total_width + 1)
        if cells > MAX_CELLS:
            return TOO_BIG
        values = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        rows = [[_text(value) for value in row] for row in values]
        _fill_merged_cells(sheet, rows)
        letters += sum(len(cell) for row in rows for cell in row)
        if letters > MAX_LETTERS:
            return TOO_BIG
        print(json.dumps(rows))
    return 0


def _fill_merged_cells(sheet: CalamineSheet, rows: list[list[str]]) -> None:
    """A cell that is merged down several rows belongs to each of them."""
    try:
        merged = sheet.merged_cell_ranges
    except MergedCellsNotSupported:
        return
    for (top, left), (bottom, _) in merged:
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
