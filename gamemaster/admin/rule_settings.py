"""Next season's rule settings: a page for each part, drawn from the engine's dataclasses."""

import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, fields, is_dataclass
from functools import reduce
from itertools import groupby
from operator import getitem
from typing import Any, get_args, get_type_hints

from django import forms
from django.http import Http404, HttpResponse
from django.utils.text import capfirst
from pydantic import ValidationError

from clubs.pages import Visit
from engine.problems import Problem, Refused
from gamemaster import planning
from gamemaster.admin.numbers import NumbersField, show_numbers
from gamemaster.admin.pages import form_page, gm_page, posted
from leagues.documents import Data, from_data, to_data
from leagues.lock import locked

Path = tuple[str | int, ...]
CAPITALS = re.compile(r"\b(cp|dp|gpp|nmr|otf|mvp|tv|fa|gp|def|df|mf|sw|wg|fw)(s?)\b")


@dataclass(frozen=True)
class Setting:
    """One box of the form: a number, or a row of them."""

    path: Path  # Into the settings as JSON.
    labels: tuple[str, ...]
    whole: bool

    @property
    def name(self) -> str:
        return ".".join(map(str, self.path))

    def read(self, settings: Any) -> Any:
        return reduce(getitem, self.path, settings)


def in_words(name: str) -> str:
    words = CAPITALS.sub(lambda found: found[1].upper() + found[2], name.replace("_", " "))
    words = re.sub(r"(alan parr|FA|youth|league|manager) (cup|shield)", _as_a_title, words)
    return capfirst(words) if len(words) > 1 else words


def _as_a_title(found: re.Match[str]) -> str:
    return " ".join(map(capfirst, found[0].split()))


def settings_in(value: Any, kind: Any, path: Path, labels: tuple[str, ...]) -> Iterator[Setting]:
    """`kind` is the annotation of the dataclass field that holds `value`."""
    if is_dataclass(value):
        hints = get_type_hints(type(value))
        for name in (field.name for field in fields(value)):
            part = getattr(value, name)
            yield from settings_in(part, hints[name], (*path, name), (*labels, in_words(name)))
    elif isinstance(value, Mapping):
        for key, part in value.items():
            yield from settings_in(part, kind, (*path, key), (*labels, in_words(key)))
    elif all(type(each) in (int, float) for each in (value if type(value) is tuple else [value])):
        yield Setting(path, labels, whole=not _allows_fractions(kind))
    elif type(value) is tuple and type(value[0]) is str:
        # A name and its number, or only names.
        yield from settings_in(value[-1], kind, (*path, len(value) - 1), (*labels[:-1], value[0]))
    elif type(value) is tuple:
        for row, part in enumerate(value):
            yield from settings_in(part, kind, (*path, row), (*labels, f"Row {row + 1}"))


def _allows_fractions(kind: Any) -> bool:
    return kind is float or any(map(_allows_fractions, get_args(kind)))


class SettingsForm(forms.Form):
    def __init__(self, visit: Visit, part: str) -> None:
        super().__init__(posted(visit))
        rulebook = visit.game.rulebook
        defaults = rulebook.Settings()
        printed, present = to_data(defaults), planning.present_settings(visit.game)
        self.planned = planning.planned_settings(visit.game)
        self.settings = [
            setting
            for setting in settings_in(getattr(defaults, part), None, (part,), ())
            if ".".join(map(str, setting.path[:2])) not in rulebook.FIXED_SETTINGS
        ]
        for setting in self.settings:
            value = setting.read(self.planned)
            notes = [
                f"{when}: {show_numbers(setting.read(other)) or 'none'}"
                for when, other in (("This season", present), ("Rulebook", printed))
                if setting.read(other) != value
            ]
            self.fields[setting.name] = self._field(setting, value, ". ".join(notes))

    def _field(self, setting: Setting, value: Any, notes: str) -> forms.Field:
        options: dict[str, Any] = {
            "label": " ".join(setting.labels[1:] or setting.labels),
            "help_text": notes,
        }
        if isinstance(value, list):
            return NumbersField(whole=setting.whole, initial=value, required=False, **options)
        kind = forms.IntegerField if setting.whole else forms.FloatField
        return kind(initial=value, **options)

    def groups(self) -> list[tuple[str, list[forms.BoundField]]]:
        """The boxes in order, with those of each table under its name."""
        tables = groupby(self.settings, lambda each: each.labels[0] if each.labels[1:] else "")
        return [(table, [self[each.name] for each in settings]) for table, settings in tables]

    def apply_to(self, planned: Data) -> tuple[Data, list[str]]:
        """The new settings, and the changes in words."""
        chosen, changes = deepcopy(planned), []
        for setting in self.settings:
            old, new = setting.read(planned), self.cleaned_data[setting.name]
            if show_numbers(old) != show_numbers(new):
                reduce(getitem, setting.path[:-1], chosen)[setting.path[-1]] = new  # type: ignore[arg-type,index]
                label = f"{in_words(str(setting.path[0]))}, {' '.join(setting.labels)}"
                changes.append(f"{label}: {show_numbers(new)} (was {show_numbers(old)})")
        return chosen, changes

    def beside_its_box(self, problem: Problem) -> Problem:
        """The rules may name a number within a box, a table of boxes, or another page's box."""
        path = problem.field + "."
        for name in self.fields:
            if path.startswith(name + ".") or name.startswith(path):
                return Problem(name, problem.message)
        where = ", ".join(map(in_words, problem.field.split(".")))
        return Problem("", f"{where}: {problem.message}")


@gm_page
def rule_settings(visit: Visit, part: str = "") -> HttpResponse:
    game = visit.game
    parts = [field.name for field in fields(game.rulebook.Settings)]
    if part and part not in parts:
        raise Http404
    part = part or parts[0]
    form = SettingsForm(visit, part)

    def act(data: dict[str, Any]) -> str:
        with locked(game):
            chosen, changes = form.apply_to(planning.planned_settings(game))
            if not changes:
                return "Nothing was changed."
            try:
                planning.plan_settings(game, _read(visit, chosen), changes, visit.user)
            except Refused as refusal:
                raise Refused(*map(form.beside_its_box, refusal.problems)) from None
        return f"Saved for next season. {'; '.join(changes)}."

    return form_page(
        visit,
        form,
        act,
        template="admin/rule_settings.html",
        then_parts=(part,),
        then="admin:rule_settings",
        title=f"Rules for season {game.open_session.season + 1}",
        intro="This season keeps its own rules, and every change goes in the public log. "
        "In a row of numbers, commas go only between them.",
        parts=[(each, in_words(each)) for each in parts],
        part=part,
    )


def _read(visit: Visit, chosen: Data) -> Any:
    try:
        return from_data(visit.game.rulebook.Settings, chosen)
    except ValidationError as error:
        paths = (".".join(map(str, each["loc"])) for each in error.errors())
        message = "This needs as many numbers as the rulebook's row has."
        raise Refused(*(Problem(path, message) for path in paths)) from None
