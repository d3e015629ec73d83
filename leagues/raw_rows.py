"""Reading and writing rows as they are stored, with none of a model's own behaviour."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any, Never

from django.db import connection, connections, models, transaction

Model = type[models.Model]
Field = models.Field[Never, object]
PARAMETERS = 999  # The most in one statement that every SQLite allows.


def quote(name: str) -> str:
    return connection.ops.quote_name(name)


def fields_by_column(model: Model) -> dict[str, Field]:
    return {str(field.column): field for field in model._meta.concrete_fields}


def related_model(field: Field) -> Model | None:
    return field.related_model if isinstance(field.related_model, type) else None


def storer(field: Field) -> Callable[[object], object]:
    """Turns a file's cell into what the database takes. JSON is text in both."""
    database = connections["default"]
    if isinstance(field, models.JSONField):
        return lambda cell: None if cell is None else str(cell)
    return lambda cell: field.get_db_prep_save(field.to_python(cell), database)


def insert(model: Model, columns: Sequence[str], rows: Iterable[list[Any]]) -> None:
    """The columns left out get their fields' defaults. The database supplies a missing id."""
    fields = fields_by_column(model)
    defaults = {
        column: field.get_db_prep_save(field.get_default(), connections["default"])
        for column, field in fields.items()
        if column not in columns and not field.primary_key
    }
    names = ", ".join(quote(str(fields[column].column)) for column in (*columns, *defaults))
    width = len(columns) + len(defaults)
    one_row = f"({', '.join(['%s'] * width)})"
    rest = iter(rows)
    with connection.cursor() as cursor:
        while batch := list(islice(rest, PARAMETERS // width)):
            cursor.execute(
                f"INSERT INTO {quote(model._meta.db_table)} ({names}) "
                f"VALUES {', '.join([one_row] * len(batch))}",
                [cell for row in batch for cell in (*row, *defaults.values())],
            )


def reserve_ids(model: Model, count: int) -> Sequence[int]:
    """Ids that no row has ever had, in order. No other writer will be given them."""
    table = model._meta.db_table
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(
                "SELECT nextval(pg_get_serial_sequence(%s, 'id')) FROM generate_series(1, %s)",
                [table, count],
            )
            return sorted(row[0] for row in cursor.fetchall())
        cursor.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = %s", [table])
        (last,) = cursor.fetchone()
        cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
        cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last + count])
        return range(last + 1, last + 1 + count)
