"""Setting a test's game up from the rows that the same step left in an earlier test."""

from datetime import datetime, time, timedelta
from functools import cache

from django.apps import apps
from django.db import connection, transaction
from django.utils import timezone

from gamemaster.archives.contents import schema
from leagues.raw_rows import fields_by_column, insert, quote

FRESH = timedelta(minutes=10)  # The rows hold the time, and some tests move the clock.
APPS = {app for app, _ in schema()} | {"analysis", "zine"}

_outcomes = {}


def cached_step(name, step):
    """Take the step or, if it has been taken from just these rows, put in those that it left.

    It must roll seeded dice, and change only games' own tables.
    """
    before = _rows()
    key = name, *before.values()
    taken_at, after = _outcomes.get(key, (None, None))
    if not (taken_at and taken_at <= timezone.now() < taken_at + FRESH):
        step()
        _outcomes[key] = timezone.now(), _rows()
        return
    with transaction.atomic(), connection.cursor() as cursor:
        for model, rows in after.items():
            if rows != before[model]:
                cursor.execute(f"DELETE FROM {quote(model._meta.db_table)}")
                insert(model, list(fields_by_column(model)), rows)


def _rows():
    tables = {}
    with connection.cursor() as cursor:
        for model, query in _queries().items():
            cursor.execute(query)
            tables[model] = tuple(tuple(map(_storable, row)) for row in cursor.fetchall())
    return tables


@cache
def _queries():
    return {
        model: f"SELECT {', '.join(map(quote, fields_by_column(model)))} "
        f"FROM {quote(model._meta.db_table)} ORDER BY 1"
        for model in apps.get_models(include_auto_created=True)
        if model._meta.app_label in APPS
    }


def _storable(cell):
    if isinstance(cell, memoryview):
        return bytes(cell)
    return str(cell) if isinstance(cell, (datetime, time)) else cell
