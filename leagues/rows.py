"""Turns the engine's objects into table rows and back, and saves the rows in bulk."""

from collections.abc import Iterable, Sequence

from django.db import models

from leagues.documents import Data
from leagues.models import Game, Record


def to_row(item: Data, columns: Sequence[str], omit: Sequence[str] = ()) -> Data:
    """Split one of the engine's objects into its columns and the `detail` that has the rest."""
    detail = {key: value for key, value in item.items() if key not in columns and key not in omit}
    return {column: item[column] for column in columns} | {"detail": detail}


def from_row(row: Data) -> Data:
    """Join a row's columns and its `detail` again."""
    item: Data = row.pop("detail")
    return item | row


def from_instance(row: models.Model, columns: Sequence[str]) -> Data:
    """Do the same as `from_row`, for a model instance that is already loaded."""
    return from_row({name: getattr(row, name) for name in (*columns, "detail")})


def save_rows(
    model: type[models.Model],
    game: Game,
    rows: Iterable[Data],
    saved: Iterable[Data],
    key: Sequence[str] = ("number",),
) -> None:
    """Insert or update each of `rows` that differs from what is already `saved`."""
    known = {tuple(row[name] for name in key): row for row in saved}
    changed = [row for row in rows if known.get(tuple(row[name] for name in key)) != row]
    if not changed:
        return
    created = {"turn": game.turn} if issubclass(model, Record) else {}
    # Forty times faster than bulk_update.
    model._default_manager.bulk_create(
        [model(game_id=game.pk, **created, **row) for row in changed],
        update_conflicts=True,
        unique_fields=["game", *key],
        update_fields=[name for name in changed[0] if name not in key],
    )
