"""Reading a club's kit from its row in the clubs sheet."""

import re
from dataclasses import replace

from clubs.colours import HEX, NAMES, nearest_colour
from clubs.kits import FLAGS, SHIRTS, Kit, default_kit
from engine.spreadsheets import Row

PATTERNS = {
    **{key: key for key in SHIRTS},
    **{pattern.name.lower(): key for key, pattern in SHIRTS.items()},
    **{"striped": "stripes", "hooped": "hoops", "halved": "halves", "quartered": "quarters"},
}
SMALL_WORDS = ("and", "with", "all", "shirt", "shirts", "trim", "shorts", "socks")
_PHRASES = sorted([*NAMES, *PATTERNS], key=len, reverse=True)
_WORD = re.compile(rf"(?:{'|'.join(_PHRASES)}|{HEX})\b|#?\w+")
LEGAL = "a colour such as red, sky blue or #1f52c9"


def read_kit(row: Row, club: int) -> Kit | None:
    """One cell may describe the whole kit, as in "red and white stripes"."""
    words = _words(row, "shirt") or _words(row, "colours")
    colours = [nearest_colour(word) for word in words if word not in PATTERNS]
    given = dict(zip(("shirt", "trim", "shorts"), colours, strict=False))
    if len(colours) == 2 and "shorts" in (row.text("shirt") or row.text("colours")).lower():
        given["shorts"] = colours[1]
    if patterns := [PATTERNS[word] for word in words if word in PATTERNS]:
        given["pattern"] = patterns[0]
    for column in ("trim", "shorts"):
        if found := [word for word in _words(row, column) if word not in PATTERNS]:
            given[column] = nearest_colour(found[0])
    if row.text("pattern"):
        given["pattern"] = row.choice("pattern", "pattern", PATTERNS, SHIRTS)
    if row.text("flag"):
        given["flag"] = row.choice("flag", "flag", {key: key for key in FLAGS}, FLAGS)
    if shirt := given.get("shirt"):
        given.setdefault("pattern", "plain")
        given.setdefault("trim", "black" if shirt == "white" else "white")
        given.setdefault("shorts", shirt)
    return replace(default_kit(club), **given) if given else None


def _words(row: Row, column: str) -> list[str]:
    """The colours and patterns that a cell names."""
    text = row.text(column)
    words = [w for w in _WORD.findall(text.lower().replace("-", " ")) if w not in SMALL_WORDS]
    if all(word in _PHRASES or re.fullmatch(HEX, word) for word in words):
        return words
    row.wrong(column, text, LEGAL)
    return []
