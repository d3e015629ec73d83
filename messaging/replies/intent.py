"""Working out which team sheet, if any, a reply means to send.

Nearly every reply quotes a sheet, and mail programs mark a quote in many ways or not at all. So a
sheet is judged by whether it differs from those that the sender was replying to.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile

from engine.problems import Refused
from engine.team_sheet.finding import LAST_LINE, FoundSheet, find_sheets, lines_of, sheet_key
from messaging.replies.codes import CODE

SEND = re.compile(r"\W*send\W*", re.IGNORECASE)
MAX_SHEETS = 30
TWO_SHEETS = (
    "The mail has two different changed sheets. Send only one: either above the quote or within it."
)
NO_LAST_LINE = f"The sheet has lost its last line, {LAST_LINE}, so some of it may be missing."


@dataclass(frozen=True)
class Wanted:
    text: str
    is_framed: bool = True  # It has a sheet's first line.
    is_confirmed: bool = False  # The mail begins with SEND.


def wanted_sheet(
    body: str, mailed: str, earlier: Sequence[str], has_orders: Callable[[str], bool]
) -> Wanted | None:
    """None if the reply changes nothing, and doesn't say SEND.

    `mailed` is the sheet that the code came with, and `earlier` has the thread's other sheets.
    """
    lines = list(lines_of(body))
    # The site's mail begins with its code, so the sender wrote whatever is above that.
    above = list(takewhile(lambda line: not (line.quoted or CODE.search(line.text)), lines))
    first = next((line for line in above if line.text), None)
    is_confirmed = first is not None and SEND.fullmatch(first.text) is not None
    own = [line for line in above if not (is_confirmed and line is first)]

    found = find_sheets("\n".join(line.text for line in lines))
    if len(found) > MAX_SHEETS:
        raise Refused(f"The mail has over {MAX_SHEETS} sheets. Leave out the older quotes.")
    known = {sheet_key(text): _letters(text) for text in (mailed, *earlier)}
    changed = [each for each in found if not _is_untouched(each, known)]
    if not all(each.complete for each in changed):
        raise Refused(NO_LAST_LINE)
    wanted = {sheet_key(each.text): Wanted(each.text, True, is_confirmed) for each in changed}
    loose = "\n".join(line.text for line in takewhile(lambda line: not line.is_first, own))
    if has_orders(loose):
        wanted[""] = Wanted(loose, False, is_confirmed)
    if len(wanted) > 1:
        raise Refused(TWO_SHEETS)
    if wanted:
        return next(iter(wanted.values()))
    whole = [each.text for each in found if each.complete]
    return Wanted([*whole, mailed][0], is_confirmed=True) if is_confirmed else None


def _is_untouched(sheet: FoundSheet, known: dict[str, str]) -> bool:
    """`known` has the key of each sheet, and its letters."""
    if sheet.complete:
        return sheet_key(sheet.text) in known
    # An automatic answer may quote only the start of a mail.
    start = _letters(sheet.text)
    return any(letters.startswith(start) for letters in known.values())


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))
