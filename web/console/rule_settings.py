"""Next season's rule settings: a page for each part, drawn from the engine's dataclasses."""

from copy import deepcopy
from dataclasses import fields
from functools import reduce
from itertools import groupby
from operator import getitem
from typing import Any

from django import forms
from django.http import Http404, HttpResponse
from pydantic import ValidationError

from engine.problems import Problem, Refused
from gamemaster import planning
from leagues.documents import Data, from_data, to_data
from leagues.lock import locked
from web.common.numbers import NumbersField, show_numbers
from web.common.requests import GameRequest
from web.common.setting_boxes import Setting, part_name, settings_of
from web.console.pages import form_page, gm_page

Boxes = list[forms.BoundField]


class SettingsForm(forms.Form):
    def __init__(self, request: GameRequest, part: str) -> None:
        super().__init__(request.posted)
        game = self.game = request.game
        printed, present = to_data(game.rulebook.Settings()), planning.present_settings(game)
        planned = planning.planned_settings(game)
        self.settings = list(settings_of(game.rules, part))
        for setting in self.settings:
            value = setting.read(planned)
            low, high = game.rulebook.setting_range(setting.name)
            notes = [f"{'Each ' * isinstance(value, list)}{low:,} to {high:,}"]
            notes.append(f"Rulebook: {show_numbers(setting.read(printed))}")
            if setting.read(present) != value:
                notes.append(f"This season: {show_numbers(setting.read(present)) or 'none'}")
            self.fields[setting.name] = self._field(setting, value, ". ".join(notes))

    def _field(self, setting: Setting, value: Any, notes: str) -> forms.Field:
        options: dict[str, Any] = {"label": setting.label, "help_text": notes}
        # The page sends back what each box first held, which tells what this GM has changed.
        options["show_hidden_initial"] = True
        if isinstance(value, list):
            return NumbersField(whole=setting.whole, initial=value, required=False, **options)
        if setting.whole:
            return forms.IntegerField(initial=value, **options)
        return forms.FloatField(initial=show_numbers(value), **options)

    def sections(self) -> list[tuple[str, list[tuple[str, Boxes, bool]]]]:
        """Under each heading its lone boxes and then its tables, and whether each has an error."""
        sections = []
        for heading, settings in groupby(self.settings, lambda each: each.heading):
            tables: dict[str, Boxes] = {"": []}
            for setting in settings:
                tables.setdefault(setting.table, []).append(self[setting.name])
            groups = [(t, boxes, any(box.errors for box in boxes)) for t, boxes in tables.items()]
            sections.append((heading, groups))
        return sections

    def apply_to(self, planned: Data) -> tuple[Data, list[str]]:
        """The new settings, and the changes in words. Another GM's changes since then stand."""
        chosen, changes = deepcopy(planned), []
        for setting in self.settings:
            old, new = setting.read(planned), self.cleaned_data[setting.name]
            if setting.name in self.changed_data and show_numbers(old) != show_numbers(new):
                reduce(getitem, setting.path[:-1], chosen)[setting.path[-1]] = new  # type: ignore[arg-type,index]
                changes.append(f"{setting}: {show_numbers(new)} (was {show_numbers(old)})")
        return chosen, changes

    def beside_its_box(self, problem: Problem) -> Problem:
        """The rules may name a number within a box, a table of boxes, or another page's box."""
        path, part = problem.field + ".", problem.field.partition(".")[0]
        for setting in settings_of(self.game.rules, part):
            if path.startswith(setting.name + ".") or setting.name.startswith(path):
                if setting.name in self.fields:
                    return Problem(setting.name, problem.message)
                where = f"On the {part_name(part)} page, see “{setting.table or setting.label}”."
                return Problem("", f"{where} {problem.message}")
        return Problem("", problem.message)


@gm_page
def rule_settings(request: GameRequest, part: str = "") -> HttpResponse:
    game = request.game
    parts = [field.name for field in fields(game.rulebook.Settings)]
    if part and part not in parts:
        raise Http404
    part = part or parts[0]
    form = SettingsForm(request, part)

    def act(data: dict[str, Any]) -> str:
        with locked(game):
            chosen, changes = form.apply_to(planning.planned_settings(game))
            if not changes:
                return "Nothing was changed."
            try:
                planning.plan_settings(game, _read(request, chosen), changes, request.user)
            except Refused as refusal:
                raise Refused(*map(form.beside_its_box, refusal.problems)) from None
        return f"Saved for season {game.open_session.season + 1}. {'; '.join(changes)}."

    return form_page(
        request,
        form,
        act,
        template="console/rule_settings.html",
        then_parts=(part,),
        then="admin:rule_settings",
        title=f"Rules for season {game.open_session.season + 1}",
        intro="This season keeps its own rules, and every change goes in the public log. "
        "In a row of numbers, put a comma and a space between them. Some rulebook values are ours, "
        "as the guide shows.",
        parts=[(each, part_name(each)) for each in parts],
        part=part,
    )


def _read(request: GameRequest, chosen: Data) -> Any:
    try:
        return from_data(request.game.rulebook.Settings, chosen)
    except ValidationError as error:
        paths = (".".join(map(str, each["loc"])) for each in error.errors())
        message = "This needs as many numbers as the rulebook's row has."
        raise Refused(*(Problem(path, message) for path in paths)) from None
