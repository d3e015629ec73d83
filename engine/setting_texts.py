"""Rule settings as people write them: as PATH=VALUE, or in the rows of a rules sheet."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from functools import partial

from engine.bases import BaseSettings
from engine.number_rows import read_number, read_numbers, show_numbers
from engine.problems import Problem, Refused, refuse_errors
from engine.rulebook import AnyRulebook
from engine.setting_paths import (
    Setting,
    SettingValue,
    changed_settings,
    replace_settings,
    setting_at_fault,
    settings_by_path,
)
from engine.spreadsheets import Sheet, quoted

ASSIGNMENTS = "set"  # The field of a problem with a PATH=VALUE text.
RULES_COLUMNS = ("setting", "value")
RULES_HEADINGS = (*RULES_COLUMNS, "meaning", "rulebook")
EMPTY_ROW = "none"
SWITCH_WORDS = {
    **dict.fromkeys(("on", "true", "yes", "y", "1", "1.0"), True),
    **dict.fromkeys(("off", "false", "no", "n", "0", "0.0"), False),
}
MAX_NAME_LENGTH, MAX_SUGGESTIONS = 200, 5

Report = Callable[[str], None]  # Records a fault where its value was written.


def apply_assignments(
    rulebook: AnyRulebook, texts: Iterable[str], base: BaseSettings | None = None
) -> BaseSettings:
    """The rulebook's settings, or `base`, changed by texts such as "competitions.win_points=2"."""
    return read_rules(rulebook, Sheet("rules"), base, texts)


def read_rules(
    rulebook: AnyRulebook,
    sheet: Sheet,
    base: BaseSettings | None = None,
    assignments: Iterable[str] = (),
) -> BaseSettings:
    """The rulebook's settings, or `base`, changed by a rules sheet and then by `assignments`.

    A refusal lists every bad row and every bad assignment.
    """
    draft, problems = _Draft(base or rulebook.Settings()), list[Problem]()
    _read_sheet(draft, sheet)

    def report(text: str, message: str) -> None:
        problems.append(Problem(ASSIGNMENTS, f"{quoted(text)}: {message}"))

    for text in assignments:
        name, equals, value = text.partition("=")
        if equals:
            draft.set(name.strip(), value, partial(report, text))
        else:
            report(text, "Write a setting's path, then = and its value.")

    if not problems and not sheet.faults:
        draft.check(rulebook)
    refuse_errors([*sheet.problems(), *problems])
    return draft.settings


def read_boxes(rulebook: AnyRulebook, texts: Mapping[str, str], base: BaseSettings) -> BaseSettings:
    """`base`, changed by the text for each path. Each problem's field is one of those paths."""
    draft, problems = _Draft(base), list[Problem]()

    def report(path: str, message: str) -> None:
        problems.append(Problem(path, message))

    for path, text in texts.items():
        draft.set(path, text, partial(report, path))
    if not problems:
        draft.check(rulebook)
    refuse_errors(problems)
    return draft.settings


def new_problems(rulebook: AnyRulebook, old: BaseSettings, new: BaseSettings) -> list[Problem]:
    """Why `new` can't be chosen. A contradiction that `old` has too doesn't stop other changes."""
    known = {problem.field for problem in rulebook.check_settings(old)}
    return [
        Problem(problem.field, problem.message)
        for problem in rulebook.check_settings(new)
        if not (problem.warning and problem.field in known)
    ]


def rules_rows(settings: BaseSettings) -> list[tuple[str, ...]]:
    """A row for each setting, under `RULES_HEADINGS`. `read_rules` reads them back."""
    return [
        (each.path, _shown(each.read(settings)), str(each), _shown(each.default))
        for each in settings_by_path(type(settings)).values()
    ]


def describe_changes(old: BaseSettings, new: BaseSettings) -> list[str]:
    """Each difference in words, such as "League, Points for a win: 2 (was 3)"."""
    return [
        f"{each}: {_shown(each.read(new))} (was {_shown(each.read(old))})"
        for each in changed_settings(old, new)
    ]


def _shown(value: SettingValue) -> str:
    return show_numbers(value) or EMPTY_ROW


def _read_sheet(draft: "_Draft", sheet: Sheet) -> None:
    sheet.asked_for.update(RULES_HEADINGS)
    first_lines: dict[tuple[str, int | None], int] = {}
    for row in sheet:
        # `Row.text` would read "none" as a blank, but here it is a row with no numbers.
        name, value = row.text("setting"), sheet.lines[row.line].get("value", "").strip()
        if not value:
            continue  # A heading, or a setting that is left as it is.
        if not name:
            row.fault(f"The value {quoted(value)} has no setting.")
        elif place := draft.set(name, value, row.fault):
            first = first_lines.setdefault(place, row.line)
            if first != row.line:
                row.fault(f"This setting is already in row {first}.")


class _Draft:
    """Settings that are being changed. It remembers where each change was written."""

    def __init__(self, settings: BaseSettings) -> None:
        self.base = self.settings = settings
        self.by_path = settings_by_path(type(settings))
        self.by_name = _by_name(self.by_path.values())
        self.reports: dict[str, Report] = {}

    def set(self, name: str, text: str, report: Report) -> tuple[str, int | None] | None:
        """Returns the setting's path, and the index if one number of a row was named."""
        try:
            setting, index = self._find(name[:MAX_NAME_LENGTH])
            old = setting.read(self.settings)
            new = _value(setting, index, old, text.strip())
        except Refused as refusal:
            report(refusal.reasons)
            return None
        if show_numbers(new) != show_numbers(old):
            self.settings = replace_settings(self.settings, {setting.path: new})
            self.reports[setting.path] = report
        return setting.path, index

    def check(self, rulebook: AnyRulebook) -> None:
        if self.reports:
            for problem in new_problems(rulebook, self.base, self.settings):
                self._blame(problem)

    def _blame(self, problem: Problem) -> None:
        """Report a clash between settings at the one that it names, or else at the last change."""
        setting = setting_at_fault(type(self.settings), problem)
        if setting and setting.path in self.reports:
            self.reports[setting.path](problem.message)
        else:
            other = (
                f"{setting.path}, which is {_shown(setting.read(self.settings))}"
                if setting
                else problem.field
            )
            report = next(reversed(self.reports.values()))
            report(f"With these rules, {other}, must change too. {problem.message}")

    def _find(self, name: str) -> tuple[Setting, int | None]:
        row_path, _, last = name.lower().rpartition(".")
        row = self.by_name.get(_key(row_path), [])
        if len(row) == 1 and isinstance(row[0].default, tuple) and re.fullmatch("[0-9]+", last):
            return row[0], int(last)
        found = self.by_name.get(_key(name), [])
        if len(found) == 1:
            return found[0], None
        if found:
            raise Refused(f"Several settings have this name. Give one of {_paths(found)}.")
        inside = [each for path, each in self.by_path.items() if path.startswith(f"{name}.")]
        if inside:
            raise Refused(f"This holds several settings. Give one, such as {_paths(inside)}.")
        close = get_close_matches(_key(name), self.by_name, MAX_SUGGESTIONS)
        nearest = [each for key in close for each in self.by_name[key]]
        advice = f" The nearest are {_paths(nearest)}." if nearest else ""
        raise Refused(f"{quoted(name)} is not a setting that a GM can change.{advice}")


def _by_name(settings: Iterable[Setting]) -> Mapping[str, list[Setting]]:
    """The settings that each path and each form of a label can mean."""
    found: dict[str, list[Setting]] = defaultdict(list)
    for each in settings:
        labels = (f"{label} {each.row}" for label in (each.label, each.label_with_unit))
        in_its_part = each.path.partition(".")[2]
        for name in dict.fromkeys(map(_key, (each.path, in_its_part, str(each), *labels))):
            found[name].append(each)
    return {**found, **{_key(each.path): [each] for group in found.values() for each in group}}


def _key(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", name.casefold()))


def _paths(settings: Iterable[Setting]) -> str:
    return ", ".join(list(dict.fromkeys(each.path for each in settings))[:MAX_SUGGESTIONS])


def _value(setting: Setting, index: int | None, old: SettingValue, text: str) -> SettingValue:
    if setting.is_switch:
        if text.lower() not in SWITCH_WORDS:
            raise Refused(f"“{setting.label}” is either on or off. Write one of those words.")
        return SWITCH_WORDS[text.lower()]
    if not isinstance(old, tuple):
        return _number(setting, text)
    if index is not None:
        if index >= len(old):
            raise Refused(f"This row has {len(old)} numbers, and they are counted from 0.")
        return (*old[:index], _number(setting, text), *old[index + 1 :])
    if text.startswith("[") and text.endswith("]"):  # As the API shows a row.
        text = text[1:-1].replace(",", ";")
    row = () if text.lower() == EMPTY_ROW else tuple(read_numbers(text, whole=setting.whole))
    if setting.length not in (None, len(row)):
        raise Refused(f"Give {setting.length} numbers, such as {show_numbers(setting.default)}.")
    return tuple(_number(setting, repr(each)) for each in row)


def _number(setting: Setting, text: str) -> float:
    low, high = setting.limits
    number = read_number(text, whole=setting.whole)
    if number is None or not low <= number <= high:
        found = f", not {quoted(text)}" if text else ""
        raise Refused(
            f"“{setting.label_with_unit}” takes {'whole ' * setting.whole}numbers "
            f"from {low:,} to {high:,}{found}."
        )
    return number
