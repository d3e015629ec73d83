"""When two ways of typing a name are the same name."""

import unicodedata

# Invisible, but some scripts can't be spelt without them.
JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
_LOOK_ALIKES = str.maketrans("’", "'", JOINERS)


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def name_key(text: str) -> str:
    """Equal for two spellings that differ only in letter case, spacing or style of apostrophe."""
    return tidy(unicodedata.normalize("NFKC", text).casefold().translate(_LOOK_ALIKES))


def same_name(one: str, other: str) -> bool:
    """Stricter than `name_key`: no punctuation makes a name different."""
    first, second = ([c for c in name_key(name) if c.isalnum()] for name in (one, other))
    return first == second
