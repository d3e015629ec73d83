"""From the order form's data to a session's orders, and back."""

from dataclasses import replace

from engine.bases import BaseOrders
from engine.problems import Problem
from leagues.models import Game
from web.common.orders.form_data import Fields, FormData, texts
from web.common.rule_sets import rule_set_of

MAX_MATCHES = 30  # Far above any real session.


def matches_in(values: FormData) -> list[int]:
    return Fields(values).numbers("match", "")[:MAX_MATCHES]


def read_form(
    game: Game, values: FormData, sent: BaseOrders | None = None
) -> tuple[BaseOrders, list[Problem]]:
    """The orders, and errors for what couldn't be read. It works on an old session's draft too."""
    rules, fields = rule_set_of(game).order_form, Fields(values)
    orders = rules.read_session(fields, sent or game.rulebook.Orders())
    lineups, problems = {}, fields.problems
    for fixture in sorted(matches_in(values)):
        fields = Fields(values, fixture)
        if (lineup := rules.read_lineup(fields)) is not None:
            lineups[fixture] = lineup
        problems += fields.problems
    return replace(orders, lineups=lineups), problems


def write_form(game: Game, orders: BaseOrders) -> FormData:
    rules, values = rule_set_of(game).order_form, {"match": texts(sorted(orders.lineups))}
    rules.write_session(Fields(values), orders)
    for fixture, lineup in orders.lineups.items():
        rules.write_lineup(Fields(values, fixture), lineup)
    return values
