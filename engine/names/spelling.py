"""Decides when two ways of typing a name are the same name."""

import unicodedata

# These characters are invisible, but some scripts need them.
JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
_LOOK_ALIKES = str.maketrans("’", "'", JOINERS)
# Letters that Unicode doesn't take apart into a plain letter and an accent.
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ı": "i", "ʼ": ""}
)


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def name_key(text: str) -> str:
    """A key that ignores letter case, spacing and the style of apostrophe."""
    if text.isascii():  # As most of a workbook's cells are, and this is much quicker.
        return " ".join(text.lower().split())
    return tidy(unicodedata.normalize("NFKC", text).casefold().translate(_LOOK_ALIKES))


def bare(text: str) -> str:
    """The text in lower case, with no accents, spaces or punctuation."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN)
    return "".join(filter(str.isalnum, letters))


def same_name(one: str, other: str) -> bool:
    """Whether two names are the same. Unlike `name_key`, this ignores all punctuation."""
    first, second = ([c for c in name_key(name) if c.isalnum()] for name in (one, other))
    return first == second
