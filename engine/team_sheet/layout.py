"""Picks the sheet out of what was typed, and joins its wrapped lines into statements."""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from itertools import takewhile
from typing import NamedTuple

from engine.names.spelling import bare
from engine.problems import Problem, Refused
from engine.team_sheet.finding import FIRST_LINE, LAST_LINE, Line, find_sheets, lines_of, sheet_key
from engine.team_sheet.names import QUOTES, nearest
from engine.team_sheet.statements import Statement, at_line
from engine.words import either

# Both are far above any real sheet.
MAX_CHARACTERS = 60_000
MAX_STATEMENT = 2_000

MATCH, ORDERS, BIDS, LOT, IF = "Match", "Orders", "Bids", "Lot", "If"
# Each label, with the other words that people may use for it.
Labels = Mapping[str, Sequence[str]]
SHARED_LABELS: Labels = {FIRST_LINE: (), MATCH: ("Against",), ORDERS: (), BIDS: (), LOT: ("Bid",)}

_BULLET = re.compile(r"[-–•*] ?")
_LABELLED = re.compile(r"([^\W\d_](?:[^\W\d_]|[ '’-]){0,30}?) ?#?(\d{1,9})? ?[:：](.*)")
_WITHOUT_COLON = re.compile(
    r"(match|lot) ?#?(\d{1,9})\b[ ,.–-]*(.*)|(team ?sheet|bids|preseason)", re.IGNORECASE
)
_VERSUS = re.compile(r"(?:vs?\.?|versus) (.+)", re.IGNORECASE)
_CONDITIONAL = re.compile(r"if ?([TG] ?[<>=≤≥].*)", re.IGNORECASE)
_EVERYDAY = {bare(word) for word in (FIRST_LINE, ORDERS, "Ha", "Coach")}
_SIGN_OFF = re.compile(
    r"--|__|(?:(?:many )?thanks|thank you|cheers|(?:kind |best )?regards|best wishes|all the best"
    r"|good luck|sent from|get outlook)\b",
    re.IGNORECASE,
)


class _Start(NamedTuple):
    label: str
    number: int | None
    value: str


def statements_in(text: str, labels: Labels, problems: list[Problem]) -> list[Statement]:
    """Lines that can't be read are added to `problems`."""
    if len(text) > MAX_CHARACTERS:
        raise Refused(f"A team sheet has at most {MAX_CHARACTERS:,} characters.")
    layout = _Layout({**SHARED_LABELS, **labels})
    statements = []
    for group in layout.grouped(layout.sheet_lines(text)):
        first, whole = group[0], " ".join(line.text for line in group)
        start = layout.start(first.text)
        if start is None:
            problems.append(at_line(first.number, first.text, layout.why_unread(first.text)))
        elif _has_open_quote(whole):
            problems.append(at_line(first.number, whole, "A quotation mark is never closed."))
        elif len(whole) > MAX_STATEMENT:
            problems.append(at_line(first.number, whole, "This line is far too long."))
        else:
            statement = Statement(
                line=first.number,
                text=whole,
                label=start.label,
                number=start.number,
                value=start.value + whole[len(first.text) :],
                is_wrapped=len(group) > 1,
                problems=problems,
            )
            statements.append(statement)
    return statements


def _has_open_quote(text: str) -> bool:
    return sum(map(text.count, QUOTES)) % 2 == 1


def _without_bullet(text: str) -> str:
    return text[bullet.end() :] if (bullet := _BULLET.match(text)) else text


class _Layout:
    def __init__(self, labels: Labels) -> None:
        self.labels = {bare(word): label for label in labels for word in (label, *labels[label])}

    def start(self, text: str) -> _Start | None:
        """How the line begins a statement. None if it doesn't."""
        text = _without_bullet(text)
        if (found := _CONDITIONAL.fullmatch(text)) and IF in self.labels.values():
            return _Start(IF, None, found[1])
        if found := _LABELLED.fullmatch(text):
            word, number, value = found.groups()
        elif found := _WITHOUT_COLON.fullmatch(text):
            word, number, value = found[1] or found[4], found[2], found[3] or ""
        elif found := _VERSUS.fullmatch(text):
            word, number, value = MATCH, None, found[1]
        else:
            return None
        label = self.labels.get(bare(word))
        if label is None or (number and label not in (MATCH, LOT)):
            return None
        return _Start(label, int(number) if number else None, value)

    def sheet_lines(self, text: str) -> list[Line]:
        """The lines of the sheet, without its last line or any greeting and signature."""
        found = find_sheets(text)
        for other in found[1:]:
            if sheet_key(other.text) != sheet_key(found[0].text):
                first = other.lines[0]
                message = "A second sheet begins here. Keep only the one that you mean."
                raise Refused(at_line(first.number, first.text, message))
        every = found[0].lines if found else list(lines_of(text))
        lines = list(takewhile(lambda line: not line.is_last, every))
        meant = [index for index, line in enumerate(lines) if self._is_meant(line.text)]
        if not meant:
            return []
        end = len(lines) if len(lines) < len(every) else self._signature(lines, meant[-1])
        return lines[meant[0] : end]

    def _is_meant(self, text: str) -> bool:
        """Whether the line is a statement, or so like one that it mustn't pass for a greeting."""
        if self.start(text):
            return True
        text = _without_bullet(text)
        if labelled := _LABELLED.fullmatch(text):
            return bool(get_close_matches(bare(labelled[1]), self.labels, cutoff=0.75))
        if text.lower().startswith("if "):
            return bool(re.search(r"[<>=≤≥]|\bthen\b", text, re.IGNORECASE))
        # A label with no colon, such as "Hardness Df 2". A sentence may begin with the same word.
        words = text.split()
        return any(
            bare("".join(words[:count])) in self.labels
            and bare("".join(words[:count])) not in _EVERYDAY
            and not any(word.islower() for word in words[count : count + 1] if len(word) > 2)
            for count in (1, 2)
        )

    def _signature(self, lines: list[Line], last_statement: int) -> int:
        """Where the signature begins, in a sheet that was typed without its last line."""
        so_far = lines[last_statement].text
        for index in range(last_statement + 1, len(lines)):
            text = lines[index].text
            is_unfinished = so_far.endswith(",") or _has_open_quote(so_far)
            if not is_unfinished and (not text or _SIGN_OFF.match(text)):
                return index
            so_far = f"{so_far[:MAX_STATEMENT]} {text}".strip()
        return len(lines)

    def grouped(self, lines: list[Line]) -> list[list[Line]]:
        """A line that has no label carries on the one before it."""
        groups: list[list[Line]] = []
        in_quotes = after_gap = False
        for line in lines:
            if not line.text:
                after_gap = bool(groups) and not groups[-1][-1].text.endswith(",")
                continue
            is_labelled = line.text.lower().startswith("if ") or _LABELLED.fullmatch(line.text)
            is_new = after_gap or is_labelled or self.start(line.text)
            if not groups or (is_new and not in_quotes):
                groups.append([])
            groups[-1].append(line)
            in_quotes, after_gap = in_quotes != _has_open_quote(line.text), False
        return groups

    def why_unread(self, text: str) -> str:
        known = [label for label in dict.fromkeys(self.labels.values()) if label != FIRST_LINE]
        if labelled := _LABELLED.fullmatch(_without_bullet(text)):
            close = nearest(labelled[1], known)
            hint = f"Did you mean {either(close)}?" if close else f"Use {either(known)}."
            return f"No line of a sheet begins like this. {hint}"
        if IF in known and text.lower().startswith("if"):
            return "Write a conditional like “If T>=60 G<0 then Press”."
        return (
            "This can't be read. Each line begins with a label and a colon. "
            f"Put any message after a line that says {LAST_LINE}."
        )
