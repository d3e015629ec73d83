"""Turning a league's files into text. A CSV file doesn't say which encoding it has."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

import chardet

from engine.problems import Problem, Refused, refuse_errors

MAX_BYTES = 4 * 1024 * 1024
MAX_NAMES_SHOWN = 20
UNICODE = ("utf-8", "utf-8-sig", "utf-16")
# The encodings that can be chosen, by Python's name for each.
ENCODINGS = {
    "cp1252": "Western European (Windows-1252)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1257": "Baltic (Windows-1257)",
    "mac-roman": "Western European (Mac Roman)",
    "utf-8": "Unicode (UTF-8)",
}
# How common each encoding is. Without these weights, Western names are often read as Hungarian.
LIKELIHOODS = dict.fromkeys((*UNICODE, "cp1250", "cp1251", "cp1254", "mac-roman"), 1.0)
LIKELIHOODS["cp1252"] = 2.5


@dataclass(frozen=True)
class Decoded:
    texts: dict[str, str]  # By each file's field.
    encoding: str  # Of the files that are not Unicode. Empty if it made no difference.
    affected: list[str]  # The cells that another encoding would read differently.

    @property
    def summary(self) -> str:
        names = ", ".join(self.affected[:MAX_NAMES_SHOWN])
        if (more := len(self.affected) - MAX_NAMES_SHOWN) > 0:
            names += f" and {more:,} more"
        return f"The text was read as {ENCODINGS[self.encoding]}. Check these names: {names}."


def decode(files: Mapping[str, bytes], chosen: str = "") -> Decoded:
    """The files that are not Unicode share one encoding: the one chosen, or the first guessed."""
    refuse_errors(
        Problem(name, "The file is over 4 MB, which is far more than any league's.")
        for name, data in files.items()
        if len(data) > MAX_BYTES
    )
    texts, encoding, affected = {}, "", []
    for name, data in files.items():
        guess = _guess(name, data)
        if guess in UNICODE or data.isascii():
            texts[name] = data.decode(guess, errors="replace")
        else:
            encoding = encoding or chosen or guess
            texts[name] = data.decode(encoding, errors="replace")
            cells = re.split(r'[,;\t|"\r\n]', texts[name])
            affected += [cell.strip() for cell in cells if not cell.isascii()]
    return Decoded(texts, encoding, list(dict.fromkeys(affected)))


def _guess(name: str, data: bytes) -> str:
    """The guess uses only the words that aren't ASCII, since the others give no evidence."""
    words = dict.fromkeys(word for word in re.split(rb'[\s,;|"]', data) if not word.isascii())
    guesses = chardet.detect_all(
        b" ".join(words) or data,
        ignore_threshold=True,
        max_bytes=MAX_BYTES,
        include_encodings=LIKELIHOODS,
        compat_names=False,
        no_match_encoding=None,
    )
    scores = {e: each["confidence"] * LIKELIHOODS[e] for each in guesses if (e := each["encoding"])}
    if not scores:
        message = "The file is neither a workbook nor text. Save it as xlsx, xls, ods or CSV."
        raise Refused(Problem(name, message))
    return max(scores, key=scores.__getitem__)
