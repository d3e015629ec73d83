"""A table that is keyed by a Literal has an entry for every member. Mypy doesn't check this."""

from collections.abc import Mapping
from dataclasses import is_dataclass
from importlib import import_module
from pkgutil import walk_packages
from typing import Literal, get_args, get_origin, get_type_hints

import engine
from engine.manager.match.phrases import PHRASES
from engine.manager.match.terms import Aggression
from engine.rulebooks import RULEBOOKS

# These leave members out on purpose.
PARTIAL = {
    "engine.manager.season.forecasting._MOVES",
    "engine.manager.team.preseason_choices._ONLY_AT",
    "engine.manager.team.selection._COVER",
    "engine.market.trades.AMOUNT_FIELDS",
    "engine.match.reports.GOALS",
    "engine.manager.market.trades.CURRENCIES",
    "engine.mswl.market.trades.CURRENCIES",
    "engine.mswl.match.areas.OUTFIELD",
    "engine.mswl.match.checks.DRAW_AREAS",
    "engine.mswl.match.timeline.HIGHLIGHTS",
    "engine.manager.new_game.FIRST_SQUAD",
    "engine.competitions.checks.MAX_PRIZES",
    "engine.competitions.words.DECIDERS",
    *(f"engine.{rules}.season.own_cups.CURRENCIES" for rules in ("mswl", "manager")),
    *(f"engine.{rules}.season.own_cups.DECIDERS" for rules in ("mswl", "manager")),
    "mswl.money.participation",
    # A keeper never shoots, and has no level outside the goal. Nobody else has a level in it.
    "manager.match.offside",
    "manager.match.offside_against_sweeper",
    "manager.match.on_target",
    *(f"mswl.match.out_of_position.{area}" for area in ("Gk", "Sw", "Df", "Mf", "Fw")),
}


def tables(name, hint, value):
    """The name and the missing members of each table in a value, however deep it lies."""
    if is_dataclass(value):
        for field, inner in get_type_hints(type(value)).items():
            yield from tables(f"{name}.{field}", inner, getattr(value, field))
    elif isinstance(value, Mapping | tuple) and (args := get_args(hint)):
        is_record = isinstance(value, tuple) and args[-1] is not ...
        if get_origin(args[0]) is Literal and not is_record:
            yield name, set(get_args(args[0])) - set(value)
        if isinstance(value, Mapping):
            for key, row in value.items():
                if isinstance(row, Mapping):
                    yield from tables(f"{name}.{key}", args[-1], row)


def engine_tables():
    for found in walk_packages(engine.__path__, "engine."):
        module = import_module(found.name)
        for name, hint in get_type_hints(module).items():
            yield from tables(f"{found.name}.{name}", hint, getattr(module, name))
    for name, rulebook in RULEBOOKS.items():
        yield from tables(name, rulebook.Settings, rulebook.Settings())


def test_every_table_keyed_by_a_literal_is_complete():
    assert {name for name, missing in engine_tables() if missing} == PARTIAL


def test_the_commentator_has_a_phrase_for_every_aggression():
    assert {f"plays-{aggression}" for aggression in get_args(Aggression)} <= PHRASES.keys()
