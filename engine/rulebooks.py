"""Finds the rule sets. A rule set is a package in `engine` that has a module `rulebook`."""

from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules
from typing import cast

import engine
from engine.rulebook import AnyRulebook


def _find_rulebooks() -> dict[str, AnyRulebook]:
    found = {
        package.name: cast(AnyRulebook, import_module(f"engine.{package.name}.rulebook"))
        for package in iter_modules(engine.__path__)
        if package.ispkg and find_spec(f"engine.{package.name}.rulebook")
    }
    return dict(sorted(found.items(), key=lambda each: each[1].TITLE))


RULEBOOKS = _find_rulebooks()
