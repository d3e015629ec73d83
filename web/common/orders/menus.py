"""`<select>` elements. A form has thousands of options, and templates render them too slowly."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from html import escape

from django.utils.safestring import SafeString

Options = Iterable[tuple[object, str]]


def _options(options: Options) -> str:
    return "".join([_option(str(value), text) for value, text in options])


# Every match of a form offers the same players, minutes and levels.
@lru_cache(maxsize=4096)
def _option(value: str, text: str) -> str:
    return f'<option value="{escape(value)}">{escape(text)}</option>'


class Menu:
    """Options that are rendered once, and used by any number of selects."""

    def __init__(self, options: Options, groups: Mapping[str, Options] | None = None) -> None:
        self.html = _options(options)
        for label, members in (groups or {}).items():
            if inside := _options(members):
                self.html += f'<optgroup label="{escape(label)}">{inside}</optgroup>'

    def select(self, name: str, label: str, value: object) -> SafeString:
        """A value that is no longer on offer stays chosen, so that its error can be seen."""
        opening = f'<option value="{escape(str(value))}"'
        if opening in self.html:
            options = self.html.replace(opening, f"{opening} selected", 1)
        elif value == "":
            options = self.html
        else:
            options = f"{opening} selected>No longer possible</option>{self.html}"
        return SafeString(f'<select name="{name}" aria-label="{escape(label)}">{options}</select>')
