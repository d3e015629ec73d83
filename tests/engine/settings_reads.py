"""Recording which settings the rules read, and from which copy of them."""

import sys
from collections.abc import Mapping
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import fields, is_dataclass

import pytest

# Comparing, copying and checking settings read all of them, and apply none.
NOT_RULES = ("<string>", "dataclasses.py", "settings_checks.py", "engine/settings.py")


def groups(value, path=""):
    """Each dataclass within the settings, with its path. A table's rows share one."""
    if is_dataclass(value):
        yield path, value
        for field in fields(value):
            yield from groups(getattr(value, field.name), f"{path}{field.name}.")
    elif isinstance(value, Mapping | tuple):
        for row in value.values() if isinstance(value, Mapping) else value:
            yield from groups(row, path)


def every_setting(settings):
    return {
        path + field.name
        for path, group in groups(settings)
        for field in fields(group)
        if not is_dataclass(getattr(group, field.name))
    }


def labelled(settings, label):
    """A copy whose reads are reported under `label`, even after the game has been copied."""
    settings = deepcopy(settings)
    for path, group in groups(settings):
        vars(group)["label"] = label, path
    return settings


@contextmanager
def recording(settings, report):
    """Calls `report` with the label, the path and the reader's frame, for each read by a rule."""
    paths = every_setting(settings)

    def read(group, name):
        label, path = object.__getattribute__(group, "__dict__").get("label", (None, ""))
        if label and path + name in paths:
            frame = sys._getframe(1)
            if not frame.f_code.co_filename.endswith(NOT_RULES):
                report(label, path + name, frame)
        return object.__getattribute__(group, name)

    with pytest.MonkeyPatch.context() as patch:
        for kind in {type(group) for _, group in groups(settings)}:
            patch.setattr(kind, "__getattribute__", read)
        yield
