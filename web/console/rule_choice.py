"""The part of a form in which a GM chooses the rule settings of a game that is not yet made."""

from dataclasses import dataclass, field

from django import forms
from django.contrib.auth.models import User

from clubs.members import visible_games
from engine.bases import BaseSettings
from engine.number_rows import show_numbers
from engine.problems import Refused
from engine.rulebooks import RULEBOOKS
from engine.setting_paths import settings_by_path
from engine.setting_texts import read_boxes
from engine.settings import descriptions
from leagues.models import Game
from leagues.seasons import season_settings


class GameChoiceField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, obj: Game) -> str:
        return f"{obj} ({obj.rulebook.TITLE})"


@dataclass(frozen=True)
class Box:
    name: str
    label: str
    help: str
    text: str
    error: str
    is_switch: bool


@dataclass
class Fold:
    """A list that stays folded up until something is typed in it."""

    boxes: list[Box] = field(default_factory=list)
    folds: dict[str, "Fold"] = field(default_factory=dict)  # By title.
    open: bool = False

    def add(self, box: Box, *titles: str) -> None:
        self.open = self.open or bool(box.text)
        if titles:
            self.folds.setdefault(titles[0], Fold()).add(box, *titles[1:])
        else:
            self.boxes.append(box)


class RuleChoiceMixin(forms.Form):
    """For a form with a field `rules`. Draw it with console/rule_choice.html.

    The hundreds of boxes are not fields, which would be slow to build and to draw. Each is named
    for its rule set and its path, and a blank one changes nothing.
    """

    copy_rules_from = GameChoiceField(
        Game.objects.filter(private=False),
        to_field_name="slug",
        required=False,
        label="Start from",
        empty_label="The standard rules",
        help_text="Or copy the rules of a game on this site.",
    )
    chosen_settings: BaseSettings  # Set once the form is valid.

    def offer_games_of(self, user: User) -> None:
        """Offer the user's own private games too."""
        choice = self.fields["copy_rules_from"]
        assert isinstance(choice, GameChoiceField)
        choice.queryset = visible_games(user)

    def full_clean(self) -> None:
        # This is not in `clean`, so that a form with a `clean` of its own can't leave it out.
        super().full_clean()
        if self.is_bound and (rules := self.cleaned_data.get("rules")):
            self._choose_settings(rules)

    def _choose_settings(self, rules: str) -> None:
        rulebook, source = RULEBOOKS[rules], self.cleaned_data.get("copy_rules_from")
        base = rulebook.Settings()
        if source and source.rules != rules:
            message = f"{source} plays {source.rulebook.TITLE}. Choose a game of {rulebook.TITLE}."
            self.add_error("copy_rules_from", message)
        elif source:
            base = season_settings(source)
        errors = {
            f"{other}:{path}": f"This game plays {rulebook.TITLE}, so leave this box blank."
            for other in RULEBOOKS.keys() - {rules}
            for path in self._typed(other)
        }
        try:
            self.chosen_settings = read_boxes(rulebook, self._typed(rules), base)
        except Refused as refusal:
            errors |= {f"{rules}:{each.field}": each.message for each in refusal.problems}
        self.errors.update({name: self.error_class([text]) for name, text in errors.items()})

    def _typed(self, rules: str) -> dict[str, str]:
        paths = settings_by_path(RULEBOOKS[rules].Settings)
        return {p: text for p in paths if (text := self.data.get(f"{rules}:{p}", "").strip())}

    def own_rules(self) -> Fold:
        """Every box, by rule set, part and heading."""
        everything = Fold(open=bool(self.data.get("copy_rules_from")))
        for rules, rulebook in RULEBOOKS.items():
            parts, typed = descriptions(rulebook.Settings), self._typed(rules)
            for path, setting in settings_by_path(rulebook.Settings).items():
                name, (low, high) = f"{rules}:{path}", setting.limits
                limits = "" if setting.is_switch else f"{low:,} to {high:,}. "
                box = Box(
                    name=name,
                    label=", ".join(filter(None, (setting.label_with_unit, setting.row))),
                    help=f"{limits}Rulebook: {show_numbers(setting.default)}",
                    text=typed.get(path, ""),
                    error=" ".join(map(str, self.errors.get(name, ()))),
                    is_switch=setting.is_switch,
                )
                part = parts[str(setting.keys[0])].label
                everything.add(box, rulebook.TITLE, part, setting.heading)
        return everything
