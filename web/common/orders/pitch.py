"""A side drawn on a pitch. Each place is a menu of the squad, best for that place first."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape

from django.utils.safestring import SafeString

from web.common.orders.form_data import Fields
from web.common.orders.menus import Menu

OUT_OF_POSITION = '<span class="visually-hidden">, out of position</span>'
# The page draws the club's shirt once, with the tag `shirt_symbol`.
SHIRT = '<svg aria-hidden="true"><use href="#club-shirt"/></svg>'


@dataclass(frozen=True, kw_only=True)
class Line:
    key: str  # The name of its field.
    name: str
    usual: int  # How many places to offer while the side is short.
    most: int | None = None


@dataclass(frozen=True, kw_only=True)
class Candidate:
    """A player as he will be at this match's kick-off."""

    number: int
    name: str
    described: str  # Such as "II/7 Mf".
    condition: str  # Such as "FM +1".
    levels: Mapping[str, int]  # By line.
    natural: Sequence[str]  # The lines where he is not out of position.
    remark: str = ""  # Such as how many matches he has.
    barred: str = ""  # Why he can't play.


@dataclass(frozen=True, kw_only=True)
class Row:
    line: Line
    places_html: SafeString  # A form has about seventy places, and a template is too slow for that.
    total: int | None
    lost: int  # What the Three Times Rule or the 2:1 rule has taken from the total.


def _place_html(
    line: Line, select: str, classes: str, level: int | str, surname: str = "", condition: str = ""
) -> str:
    prompt = "add a player" if classes == "vacant" else ""
    aside = OUT_OF_POSITION if "misplaced" in classes else ""
    return (
        f'<div class="place {classes}">'
        f'<button type="button" class="shirt" aria-haspopup="dialog">{SHIRT}'
        f'<span class="visually-hidden">{line.name}: {prompt}</span><b>{level}</b> '
        f"<span>{escape(surname)}</span> <small>{escape(condition)}</small>"
        f"{aside}</button>{select}</div>"
    )


class Pitch:
    def __init__(
        self,
        fields: Fields,
        lines: Sequence[Line],
        squad: Sequence[Candidate],
        tones: Mapping[int, str],
    ) -> None:
        """`tones` marks the players about whom there is an error or a warning."""
        self.fields, self.tones = fields, tones
        self.squad = {str(candidate.number): candidate for candidate in squad}
        self.picked = {text: line for line in lines for text in fields.all(line.key) if text}
        # A player is described in the same words in the menu of every line.
        self.entries = {text: self._entry(text, player) for text, player in self.squad.items()}

    def row(self, line: Line, total: int | None = None, lost: int = 0, *, short: bool) -> Row:
        chosen = [text for text in self.fields.all(line.key) if text]
        empty = max(line.usual - len(chosen) if short else 0, 1)
        if line.most is not None:
            empty = min(empty, line.most - len(chosen))
        menu = self._menu(line)
        places = [
            self._place(line, menu, index, text)
            for index, text in enumerate(chosen + [""] * empty, start=1)
        ]
        return Row(line=line, places_html=SafeString("".join(places)), total=total, lost=lost)

    def _place(self, line: Line, menu: Menu, index: int, text: str) -> str:
        select = menu.select(self.fields.prefix + line.key, f"{line.name} {index}", text)
        if not text:
            return _place_html(line, select, "vacant", "+")
        if (player := self.squad.get(text)) is None:
            return _place_html(line, select, "error", "?", "Gone")
        misplaced = "" if line.key in player.natural else "misplaced"
        classes = f"{misplaced} {self.tones.get(player.number, '')}"
        level = player.levels[line.key]
        surname = player.name.rpartition(" ")[2] if player.number > 0 else player.name
        return _place_html(line, select, classes, level, surname, player.condition)

    def _menu(self, line: Line) -> Menu:
        """static/js/orders/picker.js splits each option at its dots."""
        groups: dict[str, list[tuple[object, str]]] = {
            "Available": [],
            "Already picked": [],
            "Can't play": [],
        }
        ranked = sorted(self.squad.items(), key=lambda item: -item[1].levels[line.key])
        for text, player in ranked:
            group, description = self.entries[text]
            groups[group].append((text, f"{player.levels[line.key]} · {description}"))
        return Menu([("", "Nobody")], groups)

    def _entry(self, text: str, player: Candidate) -> tuple[str, str]:
        """The player's group in a menu, and what the menu says of him after his level."""
        at = self.picked.get(text)
        group = "Already picked" if at else "Can't play" if player.barred else "Available"
        facts = (player.described, player.condition, player.barred or player.remark)
        return group, " · ".join(filter(None, (player.name, *facts, at.name if at else "")))
