"""Writing a game's archive. Rows are numbered from 1 in each table, so no id leaves the site."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import IO

from django.contrib.auth.models import User
from django.db import models

from gamemaster.archives.contents import PEOPLE, Exported, exported_models, schema
from gamemaster.packing.package import Table, write_package
from leagues.models import Game
from leagues.raw_rows import Model, related_model
from leagues.snapshots import snapshot

Numbers = dict[Model, dict[int, int]]  # For each model, its rows' numbers by their ids.


def export_game(game: Game, file: IO[bytes]) -> None:
    with snapshot():
        write_package(file, "archive", schema(), _tables(Game.objects.get(pk=game.pk)))


def _tables(game: Game) -> Iterator[Table]:
    numbers: Numbers = defaultdict(dict)
    for model, exported in exported_models().items():
        columns = [str(field.column) for field in exported.fields_of(model)]
        yield model._meta.db_table, columns, _rows(game, model, exported, numbers)
    names = dict(User.objects.filter(pk__in=numbers[User]).values_list("pk", "username"))
    people = [(number, _own_name(names[pk], number)) for pk, number in numbers[User].items()]
    yield User._meta.db_table, PEOPLE, people


def _own_name(username: str, number: int) -> str:
    """Removes the suffix of an earlier import. The number separates two people of one name."""
    return f"{re.sub(r' [(].*', '', username)[:120]} ({number})"


def _rows(game: Game, model: Model, exported: Exported, numbers: Numbers) -> Iterator[list[object]]:
    fields = exported.fields_of(model)[1:]
    stored = model._base_manager.filter(**{exported.game: game.pk}).order_by("pk")
    rows = stored.values().iterator(200)
    for number, row in enumerate(exported.sift(game, rows) if exported.sift else rows, 1):
        numbers[model][row["id"]] = number
        cells: list[object] = [number]
        for field in fields:
            cell = row[field.attname]
            if isinstance(field, models.JSONField):
                cell = json.dumps(cell, separators=(",", ":"))
            elif cell is not None and (target := related_model(field)):
                if target is User:
                    numbers[User].setdefault(cell, len(numbers[User]) + 1)
                cell = numbers[target][cell]
            cells.append(cell)
        yield cells
