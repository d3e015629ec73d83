"""Adding a game from an archive, which may be a stranger's.

Only the columns that an export writes are read, and a row can refer only to rows of the same file.
"""

import json
import os
import zlib
from collections.abc import Callable, Sequence
from functools import lru_cache
from tempfile import TemporaryFile
from typing import IO

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.utils import timezone

from analysis.schedule import add_turns
from auctions.listings import show_computer_listings
from auctions.state import load_state
from clubs.models import Club, Tenure
from clubs.state import save_seat
from engine.problems import Problem, Refused
from gamemaster.archives.checking import check_playable, check_readable
from gamemaster.archives.contents import PEOPLE, exported_models, schema
from gamemaster.archives.exporting import export_game
from gamemaster.archives.unfinished import claim_importing, discard_unfinished, in_steps
from gamemaster.packing.package import DAMAGED, Package, refusing_damage
from gamemaster.packing.schema import build, refuse_newer, schema_transaction, scratch_database
from gamemaster.reopening import reopen
from leagues.models import Game, Picture
from leagues.pictures import SIDE, encode_picture
from leagues.raw_rows import Field, Model, insert, related_model, reserve_ids, storer

MB = 1024 * 1024
MAX_BYTES, MAX_PACKED_VALUE, MAX_PEOPLE = 2000 * MB, 32 * MB, 5000
MAX_EXPANSION = 50  # Real archives unpack to under ten times their size.

Ids = dict[Model, Sequence[int]]  # For each model, the ids of its rows in the file's order.


class BadSlug(Refused):
    def __init__(self, message: str) -> None:
        super().__init__(Problem("slug", message))


def import_game(file: IO[bytes], slug: str | None = None, by: User | None = None) -> Game:
    size = file.seek(0, os.SEEK_END)
    if size > MAX_BYTES:
        raise Refused(f"The file is over {MAX_BYTES // MB:,} MB, which is more than any game's.")
    package = Package(file, "archive", most_unpacked=MAX_EXPANSION * size)
    refuse_newer(package)
    if set(package.manifest.migrations) == schema():
        return _add_game(package, slug, by)
    with TemporaryFile(dir=settings.DATA_DIR) as upgraded:
        with scratch_database(), refusing_damage():
            with schema_transaction():
                build(package)
            game = Game.objects.all()[0]
            check_readable(game)
            export_game(game, upgraded)
        return _add_game(Package(upgraded, "archive"), slug, by)


def _add_game(package: Package, slug: str | None, by: User | None) -> Game:
    with claim_importing():
        discard_unfinished()
        try:
            with refusing_damage():
                return _load_and_check(package, slug, by)
        finally:
            discard_unfinished()


def _load_and_check(package: Package, slug: str | None, by: User | None) -> Game:
    """All the slow work is outside the transactions, since on SQLite they stop every save."""
    _check_shape(package)
    _free_slug(package, slug)
    names = _former_members(package)
    ids: Ids = {}
    with transaction.atomic():
        _load(package, Game, ids)
        game = Game.objects.get(slug=Game.IMPORTING)
        is_private = game.private
        Game.objects.filter(pk=game.pk).update(private=True)
        people = _add_people(len(names))
    ids[User] = [each.pk for each in people]
    for model in exported_models():
        if model is not Game:
            _load(package, model, ids)

    check_readable(game)
    with transaction.atomic():
        _empty_seats(game)
        made = f"{package.manifest.made_at:%Y-%m-%d %H:%M} UTC"
        reopen(game, f"The game was imported from an archive of {made}.", "after an import", by)
    check_playable(game)

    state = load_state(game)
    for person, name in zip(people, names, strict=True):
        person.username = name
    with transaction.atomic():
        game.slug, game.private = _free_slug(package, slug), is_private  # It may be taken by now.
        game.save(update_fields=["slug", "private"])
        User.objects.bulk_update(people, ["username"])
        if by:
            game.gms.add(by)
        show_computer_listings(game, state)
        add_turns(game)
    return game


def _check_shape(package: Package) -> None:
    expected = {User._meta.db_table: list(PEOPLE)} | {
        model._meta.db_table: [str(field.column) for field in exported.fields_of(model)]
        for model, exported in exported_models().items()
    }
    tables = package.manifest.tables
    if (
        {name: shape.columns for name, shape in tables.items()} != expected
        or tables[Game._meta.db_table].rows != 1
        or tables[User._meta.db_table].rows > MAX_PEOPLE
    ):
        raise Refused(DAMAGED)


def _free_slug(package: Package, wanted: str | None) -> str:
    table = Game._meta.db_table
    (row,) = package.rows(table)
    slug = str(wanted or row[package.manifest.tables[table].columns.index("slug")]).strip().lower()
    try:
        Game._meta.get_field("slug").clean(slug, None)
    except ValidationError:
        raise BadSlug("A short name has up to 50 letters, digits and hyphens.") from None
    if Game.objects.filter(slug=slug).exists():
        raise BadSlug(f"This site already has a game called {slug}, so it needs another name.")
    return slug


def _load(package: Package, model: Model, ids: Ids) -> None:
    table, fields = model._meta.db_table, exported_models()[model].fields_of(model)
    ids[model] = reserve_ids(model, package.manifest.tables[table].rows)
    readers = [_reader(field, ids) for field in fields]
    if model is Game:
        readers[[field.name for field in fields].index("slug")] = lambda cell: Game.IMPORTING
    rows = package.rows(table)
    cells = ([read(cell) for read, cell in zip(readers, row, strict=True)] for row in rows)
    for step in in_steps(cells):
        with transaction.atomic():
            insert(model, package.manifest.tables[table].columns, step)


def _former_members(package: Package) -> list[str]:
    """A free username for each author in the file. No real username has brackets."""
    imported = User.objects.filter(username__contains=" (imported")
    taken, usernames = set(imported.values_list("username", flat=True)), []
    for _, cell in package.rows(User._meta.db_table):
        name, count = str(cell).partition(" (")[0][:120], 1
        if not name.isprintable():
            raise Refused(DAMAGED)
        while (username := f"{name} (imported{f' {count}' if count > 1 else ''})") in taken:
            count += 1
        taken.add(username)
        usernames.append(username)
    return usernames


def _add_people(count: int) -> list[User]:
    """Inactive users, to be the authors of posts. They get their names when the game does."""
    return User.objects.bulk_create(
        User(username=f"{Game.IMPORTING} {number}", password=make_password(None), is_active=False)
        for number in range(count)
    )


def _reader(field: Field, ids: Ids) -> Callable[[object], object]:
    """Returns a function that checks a cell and converts it for the database."""
    store = storer(field)

    def read(cell: object) -> object:
        if cell is None:
            return None  # The table refuses it, unless it is allowed.
        if field.primary_key or field.related_model:
            if type(cell) is not int or cell < 1:
                raise ValueError(cell)
            return ids[related_model(field) or field.model][cell - 1]
        value = field.to_python(cell)
        if isinstance(field, models.JSONField):
            if not isinstance(cell, str):
                raise TypeError(cell)
            if json.loads(cell) is None and field.null:
                return None  # As text, a query would take "null" for a value.
        elif field is Picture._meta.get_field("data"):
            return store(_encoded_afresh(value))
        elif isinstance(field, models.BinaryField):
            _check_packed(value)
        elif isinstance(value, str) and "\0" in value:
            raise ValueError(cell)
        elif field.choices:
            field.validate(value, None)
        else:
            field.run_validators(value)
        return store(cell)

    # Most cells are small numbers that come again and again.
    is_bulky = isinstance(field, models.JSONField | models.BinaryField)
    return read if is_bulky or field.primary_key else lru_cache(1000, typed=True)(read)


def _encoded_afresh(picture: bytes) -> bytes:
    try:
        return encode_picture(bytes(picture), max_pixels=SIDE**2)
    except Refused as refusal:
        raise Refused(DAMAGED) from refusal


def _check_packed(packed: bytes) -> None:
    unpacker = zlib.decompressobj()
    unpacker.decompress(packed, MAX_PACKED_VALUE)
    if packed and not unpacker.eof:
        raise ValueError("A packed value is cut short, or is far too large.")


def _empty_seats(game: Game) -> None:
    """Managers are invited again. A name on another site is not the same person."""
    for club in game.clubs.filter(seat=Club.Seat.MANAGER):
        save_seat(club, Club.Seat.VACANT)
    serving = Tenure.objects.filter(club__game=game, last_turn=None)
    serving.update(last_turn=game.turn, ended_at=timezone.now())
