"""Finds the player or club that a typed name means, and writes names so that they read back."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher

from engine.names.spelling import bare, name_key, tidy
from engine.problems import Refused
from engine.words import either

QUOTES = '"“”„'
MAX_SUGGESTIONS = 3
MIN_LIKENESS = 0.5
# A name that has one of these would be taken for part of the sheet, so it is put in quotes.
_SYNTAX = re.compile(
    rf"[,;:&()#<>=*•{QUOTES}]|^[-.]|[-.]$|\b(?:and|or|for|at|to|on|if|then|say|plays|moves|replaces"
    r"|marks?|named?|none|otf|skill|fitness|match|lot|bids?|sheet|preseason|season|session|vs?)\b",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r"(.*)#(-?\d{1,9})")
_AFTER_SURNAME = re.compile(r"ii|iii|iv|v|jn?r|sn?r|\d+")


def in_quotes(text: str) -> str:
    """A quotation mark within the text is written twice."""
    return '"{}"'.format(re.sub(f"[{QUOTES}]", r"\g<0>\g<0>", tidy(text)))


def written(name: str) -> str:
    is_plain = not _SYNTAX.search(unicodedata.normalize("NFKC", name))
    return tidy(name) if is_plain else in_quotes(name)


def nearest(typed: str, names: Iterable[str]) -> list[str]:
    """The names that are most like what was typed, as a whole or in one of their words."""

    def likeness(name: str) -> float:
        return max(SequenceMatcher(None, key, bare(part)).ratio() for part in (name, *name.split()))

    key = bare(typed)[:60]
    scores = {name: likeness(name) for name in names}
    least = max(MIN_LIKENESS, max(scores.values(), default=0) - 0.15)
    close = [name for name, score in scores.items() if score >= least]
    return sorted(close, key=lambda name: -scores[name])[:MAX_SUGGESTIONS]


class Names:
    """The names that a line may use, by number.

    `unknown` begins the refusal of any other name, such as "Barrow has no player called". `gone`
    has the names of those who have left. They are printed in old orders, but never read.
    """

    def __init__(
        self,
        names: Mapping[int, str],
        unknown: str,
        gone: Mapping[int, str] | None = None,
        *,
        are_clubs: bool = False,
    ) -> None:
        self.names, self.unknown, self.gone, self.are_clubs = names, unknown, gone or {}, are_clubs
        self._keys = {number: name_key(name) for number, name in names.items()}
        self._words = {number: _words(name) for number, name in names.items()}

    def write(self, number: int) -> str:
        if number not in self.names:
            return written(self.gone.get(number, "Nobody"))
        name = self.names[number]
        return written(name) + ("" if self.matching(name) == [number] else f" #{number}")

    def read(self, typed: str) -> int:
        found = self.matching(typed)
        if len(found) == 1:
            return found[0]
        if found:
            raise Refused(f"“{typed}” could be {either(map(self.write, found))}. Say which.")
        close = nearest(typed, self.names.values())
        hint = f" Did you mean {either(close)}?" if close else ""
        raise Refused(f"{self.unknown} “{typed}”.{hint}")

    def matching(self, typed: str) -> list[int]:
        """A whole name comes before a short one, so that everyone can be named."""
        key, words = name_key(typed), _words(typed)
        if found := [number for number, each in self._keys.items() if each == key]:
            return found
        if numbered := _NUMBERED.fullmatch(typed):
            return [n for n in self.matching(numbered[1]) if n == int(numbered[2])]
        if not words:
            return []
        whole = "".join(words)
        if found := [number for number, each in self._words.items() if "".join(each) == whole]:
            return found
        is_short = _is_part if self.are_clubs else _is_surname
        return [number for number, each in self._words.items() if is_short(words, each)]


def _words(name: str) -> list[str]:
    return [word for word in map(bare, name.replace(".", ". ").split()) if word]


def _is_part(typed: list[str], name: list[str]) -> bool:
    return all(word in name for word in typed)


def _is_surname(typed: list[str], name: list[str]) -> bool:
    """Whether this is the end of the name, with or without an initial and a "II" or a "Jr"."""
    forms = [name, name[:-1]] if name[1:] and _AFTER_SURNAME.fullmatch(name[-1]) else [name]
    endings = {"".join(form[start:]) for form in forms for start in range(1, len(form))}
    endings |= {"".join(form) for form in forms}
    has_initial = len(typed) > 1 and bool(name) and typed[0] in (name[0], name[0][0])
    return "".join(typed) in endings or (has_initial and "".join(typed[1:]) in endings)
