"""The GM's form for a season's rule settings. It has a page for each group of settings."""

from itertools import groupby

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse

from clubs.members import visible_games
from engine.bases import BaseSettings
from engine.number_rows import show_numbers
from engine.problems import Problem, Refused
from engine.setting_paths import (
    Setting,
    SettingValue,
    replace_settings,
    setting_at_fault,
    settings_by_path,
)
from engine.setting_texts import describe_changes
from engine.settings import descriptions
from gamemaster import own_rules, planning
from leagues.lock import locked
from leagues.models import Game
from leagues.seasons import season_settings
from web.common.forms import showing_problems
from web.common.numbers import NumbersField
from web.common.requests import GameRequest
from web.console.pages import gm_page

Boxes = list[forms.BoundField]

MAX_CHANGES_SHOWN = 10
THIS = "this_season"
STANDARD = "*"  # No game can have this as its short name.
INTRO_NOW = (
    "Until the first session is played, a change applies at once. Opening money, lots, the "
    "calendar and tables are worked out again, and it goes in the public log."
)
INTRO_NEXT = "This season keeps its own rules, and every change goes in the public log."
ADVICE = (
    "In a row of numbers, put a comma and a space between them. Some rulebook values are ours, as "
    "the guide shows."
)


class RuleSettingsForm(forms.Form):
    def __init__(
        self, data: QueryDict | None, game: Game, planned: BaseSettings, part: str
    ) -> None:
        super().__init__(data)
        self.settings_class = game.rulebook.Settings
        present = planning.present_settings(game)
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

    def apply_to(self, planned: BaseSettings) -> BaseSettings:
        """Only the boxes that this GM edited count, so another GM's recent changes are kept."""
        values: dict[str, SettingValue] = {}
        for setting in self.settings:
            old, new = setting.read(planned), self.cleaned_data[setting.path]
            if setting.path in self.changed_data and show_numbers(old) != show_numbers(new):
                values[setting.path] = tuple(new) if isinstance(new, list) else new
        return replace_settings(planned, values)

    def beside_its_box(self, problem: Problem) -> Problem:
        """A problem with a box that was not sent says where that box is."""
        setting = setting_at_fault(self.settings_class, problem)
        if setting is None:
            return Problem("", problem.message)
        if self.is_bound and setting.path in self.fields:
            return Problem(setting.path, problem.message)
        page = descriptions(self.settings_class)[str(setting.keys[0])].label
        where = f"On the {page} page, see “{setting.label_with_unit}”."
        return Problem("", f"{where} {problem.message}")


def _form_field(setting: Setting, planned: SettingValue, present: SettingValue) -> forms.Field:
    field: forms.Field
    if setting.is_switch:
        field = forms.BooleanField(initial=planned, required=False)
    elif isinstance(planned, tuple):
        field = NumbersField(whole=setting.whole, initial=list(planned), required=False)
    elif setting.whole:
        field = forms.IntegerField(initial=planned)
    else:
        field = forms.FloatField(initial=show_numbers(planned))
    low, high = setting.limits
    limits = f"{'Each ' * isinstance(planned, tuple)}{low:,} to {high:,}"
    notes = [] if setting.is_switch else [limits, f"Rulebook: {show_numbers(setting.default)}"]
    if present != planned:
        notes.append(f"This season: {show_numbers(present) or 'none'}")
    field.label, field.help_text = setting.row or setting.label_with_unit, ". ".join(notes)
    # The page sends back what each box first held, which shows what this GM has changed.
    field.show_hidden_initial = True
    return field


class CopyRulesForm(forms.Form):
    def __init__(self, data: QueryDict | None, game: Game, user: User) -> None:
        super().__init__(data, auto_id="copy_%s")
        others = visible_games(user).filter(rules=game.rules).exclude(pk=game.pk)
        self.fields["copy_from"] = forms.ChoiceField(
            label="Take every number from",
            choices=[
                ("", "Choose…"),
                (STANDARD, "The standard rules"),
                *others.values_list("slug", "name"),
            ],
        )
        self.game = game

    def chosen(self) -> BaseSettings:
        slug = self.cleaned_data["copy_from"]
        if slug == STANDARD:
            return self.game.rulebook.Settings()
        return season_settings(Game.objects.get(slug=slug))


@gm_page
def rule_settings(request: GameRequest, part: str = "") -> HttpResponse:
    game, posted = request.game, request.posted
    parts = descriptions(game.rulebook.Settings)
    part = part or next(iter(parts))
    if part not in parts:
        raise Http404
    can_change_now = own_rules.can_change_rules(game)
    # A form says which season it was drawn for, since a run or an undo may have come in between.
    wants_now = THIS in posted if posted else request.http.GET.get("season") != "next"
    now = can_change_now and wants_now
    season = game.open_session.season + (not now)
    query = "?season=next" if can_change_now and not now else ""
    in_force = planning.present_settings if now else planning.planned_settings
    copying = posted is not None and "copy_from" in posted
    form = RuleSettingsForm(None if copying else posted, game, in_force(game), part)
    copy_form = CopyRulesForm(posted if copying else None, game, request.user)
    if now:
        for each in (form, copy_form):
            each.fields[THIS] = forms.CharField(initial="yes", widget=forms.HiddenInput)

    def save() -> str:
        with locked(game):
            if wants_now and not now:
                raise Refused(own_rules.TOO_LATE)
            old = in_force(game)
            chosen = copy_form.chosen() if copying else form.apply_to(old)
            if not (changes := describe_changes(old, chosen)):
                return "Nothing was changed."
            if now:
                own_rules.change_rules(game, chosen, request.user)
            else:
                planning.plan_settings(game, chosen, changes, request.user)
        if len(changes) > MAX_CHANGES_SHOWN:
            return f"Saved for season {season}. The log lists all {len(changes)} changes."
        return f"Saved for season {season}. {'; '.join(changes)}."

    sent = copy_form if copying else form
    if sent.is_valid():
        with showing_problems(sent):
            try:
                messages.success(request.http, save())
            except Refused as refusal:
                placed = (form.beside_its_box(each) for each in refusal.problems)
                raise Refused(*placed) from None
            return redirect(reverse("admin:rule_settings", args=[game.slug, part]) + query)
    context = {
        "form": form,
        "copy_form": copy_form,
        "title": f"Rules for season {season}",
        "intro": f"{INTRO_NOW if now else INTRO_NEXT} {ADVICE}",
        "parts": [(name, about.label) for name, about in parts.items()],
        "part": part,
        "now": now,
        "can_change_now": can_change_now,
        "query": query,
    }
    return request.render("console/rule_settings.html", context)
