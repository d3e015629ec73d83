"""Each rule set's part of the order form, and reading and writing whole orders through it."""

from dataclasses import replace
from typing import Any

from engine.problems import Problem
from leagues.models import Game
from web.common.orders.sheet import FormRules
from web.common.orders.values import Fields, Values, texts
from web.manager import orders as manager
from web.mswl import orders as mswl

FORM_RULES: dict[str, FormRules] = {"mswl": mswl, "manager": manager}
MAX_MATCHES = 30  # Far above any real session.


def matches_in(values: Values) -> list[int]:
    return Fields(values).numbers("match", "")[:MAX_MATCHES]


def read_form(game: Game, values: Values, sent: Any = None) -> tuple[Any, list[Problem]]:
    """The orders, and what couldn't be read. It needs no state, so an old draft can be read too."""
    rules, fields = FORM_RULES[game.rules], Fields(values)
    orders = rules.read_session(fields, sent or game.rulebook.Orders())
    lineups, problems = {}, fields.problems
    for fixture in sorted(matches_in(values)):
        fields = Fields(values, fixture)
        if (lineup := rules.read_lineup(fields)) is not None:
            lineups[fixture] = lineup
        problems += fields.problems
    return replace(orders, lineups=lineups), problems


def write_form(game: Game, orders: Any) -> Values:
    rules, values = FORM_RULES[game.rules], {"match": texts(sorted(orders.lineups))}
    rules.write_session(Fields(values), orders)
    for fixture, lineup in orders.lineups.items():
        rules.write_lineup(Fields(values, fixture), lineup)
    return values
