"""The GM's form for next season's rule settings. It has a page for each group of settings."""

from itertools import groupby

from django import forms
from django.http import Http404, HttpResponse

from engine.bases import BaseSettings
from engine.number_rows import show_numbers
from engine.problems import Problem, Refused
from engine.setting_paths import Setting, SettingValue, replace_settings, settings_by_path
from engine.settings import descriptions
from gamemaster import planning
from leagues.lock import locked
from web.common.numbers import NumbersField
from web.common.requests import GameRequest
from web.console.pages import form_response, gm_page

Boxes = list[forms.BoundField]


class RuleSettingsForm(forms.Form):
    def __init__(self, request: GameRequest, part: str) -> None:
        super().__init__(request.posted)
        game = request.game
        self.settings_class = game.rulebook.Settings
        present, planned = planning.present_settings(game), planning.planned_settings(game)
        every_setting = settings_by_path(self.settings_class).values()
        self.settings = [setting for setting in every_setting if setting.keys[0] == part]
        for setting in self.settings:
            field = _form_field(setting, setting.read(planned), setting.read(present))
            self.fields[setting.path] = field

    def sections(self) -> list[tuple[str, list[tuple[str, Boxes, bool]]]]:
        """Each heading with its single boxes and then its tables. True marks one with an error."""
        sections = []
        for heading, settings in groupby(self.settings, lambda each: each.heading):
            tables: dict[str, Boxes] = {"": []}
            for setting in settings:
                table = setting.label_with_unit if setting.row else ""
                tables.setdefault(table, []).append(self[setting.path])
            groups = [(t, boxes, any(box.errors for box in boxes)) for t, boxes in tables.items()]
            sections.append((heading, groups))
        return sections

    def apply_to(self, planned: BaseSettings) -> tuple[BaseSettings, list[str]]:
        """The new settings, and the changes in words.

        Only the boxes that this GM edited count, so another GM's recent changes are kept.
        """
        values: dict[str, SettingValue] = {}
        changes = []
        for setting in self.settings:
            old, new = setting.read(planned), self.cleaned_data[setting.path]
            if setting.path in self.changed_data and show_numbers(old) != show_numbers(new):
                values[setting.path] = tuple(new) if isinstance(new, list) else new
                changes.append(f"{setting}: {show_numbers(new)} (was {show_numbers(old)})")
        return replace_settings(planned, values), changes

    def beside_its_box(self, problem: Problem) -> Problem:
        """A problem may name one number in a box, a table of boxes, or a box on another page."""
        named = problem.field + "."
        for path, setting in settings_by_path(self.settings_class).items():
            if named.startswith(path + ".") or path.startswith(named):
                if path in self.fields:
                    return Problem(path, problem.message)
                page = descriptions(self.settings_class)[str(setting.keys[0])].label
                where = f"On the {page} page, see “{setting.label_with_unit}”."
                return Problem("", f"{where} {problem.message}")
        return Problem("", problem.message)


def _form_field(setting: Setting, planned: SettingValue, present: SettingValue) -> forms.Field:
    field: forms.Field
    if isinstance(planned, tuple):
        field = NumbersField(whole=setting.whole, initial=list(planned), required=False)
    elif setting.whole:
        field = forms.IntegerField(initial=planned)
    else:
        field = forms.FloatField(initial=show_numbers(planned))
    low, high = setting.limits
    notes = [f"{'Each ' * isinstance(planned, tuple)}{low:,} to {high:,}"]
    notes.append(f"Rulebook: {show_numbers(setting.default)}")
    if present != planned:
        notes.append(f"This season: {show_numbers(present) or 'none'}")
    field.label, field.help_text = setting.row or setting.label_with_unit, ". ".join(notes)
    # The page sends back what each box first held, which shows what this GM has changed.
    field.show_hidden_initial = True
    return field


@gm_page
def rule_settings(request: GameRequest, part: str = "") -> HttpResponse:
    game = request.game
    parts = descriptions(game.rulebook.Settings)
    part = part or next(iter(parts))
    if part not in parts:
        raise Http404
    form = RuleSettingsForm(request, part)

    def act() -> str:
        with locked(game):
            try:
                chosen, changes = form.apply_to(planning.planned_settings(game))
                if not changes:
                    return "Nothing was changed."
                planning.plan_settings(game, chosen, changes, request.user)
            except Refused as refusal:
                raise Refused(*map(form.beside_its_box, refusal.problems)) from None
        return f"Saved for season {game.open_session.season + 1}. {'; '.join(changes)}."

    return form_response(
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
        parts=[(name, about.label) for name, about in parts.items()],
        part=part,
    )
