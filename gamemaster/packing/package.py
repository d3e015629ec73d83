"""The file: a zip with a manifest, and each table's rows as lines of JSON."""

import base64
import json
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from itertools import islice
from pathlib import Path
from typing import IO, Literal
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, is_zipfile

from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError
from django.utils import timezone

from engine.problems import Refused
from leagues.documents import from_data, to_data

# Increase this when the file's layout changes. A change to the tables is a migration instead.
FORMAT = 1
MANIFEST = "manifest.json"
MAX_LINE_LENGTH = 64 * 1024 * 1024

Kind = Literal["archive", "backup"]
Migration = tuple[str, str]  # An app, and the migration's name.
Table = tuple[str, Sequence[str], Iterable[Sequence[object]]]  # Its name, columns and rows.

DAMAGED = "The file is damaged, or is not one of Far Post's. Nothing was changed."
NEWER = "The file was made by a newer version of Far Post. Upgrade, and then try again."
OTHER_KIND: dict[Kind, str] = {
    "archive": "The file is one game's archive, not a site's backup. Use farpost import.",
    "backup": "The file is a whole site's backup, not a game's archive. Use farpost restore.",
}


@dataclass(frozen=True)
class Shape:
    columns: list[str]
    rows: int


@dataclass(frozen=True)
class Manifest:
    kind: Kind
    format: int
    made_at: datetime
    migrations: list[Migration]  # Those that had been applied to the tables.
    tables: dict[str, Shape]


def write_package(
    file: IO[bytes], kind: Kind, migrations: Iterable[Migration], tables: Iterable[Table]
) -> None:
    encode = json.JSONEncoder(separators=(",", ":"), default=_as_text).encode
    shapes = {}
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as package:
        for name, columns, rows in tables:
            count, rest = 0, iter(rows)
            with package.open(f"{name}.jsonl", "w", force_zip64=True) as member:
                while batch := [encode(row) + "\n" for row in islice(rest, 200)]:
                    member.write("".join(batch).encode())
                    count += len(batch)
            shapes[name] = Shape(list(columns), count)
        manifest = Manifest(kind, FORMAT, timezone.now(), sorted(migrations), shapes)
        package.writestr(MANIFEST, json.dumps(to_data(manifest), indent=1))


def _as_text(value: object) -> str:
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    if isinstance(value, datetime):
        return value.replace(tzinfo=value.tzinfo or UTC).isoformat()  # SQLite keeps no zone.
    if isinstance(value, date | time):
        return value.isoformat()
    raise TypeError(f"No table has held a {type(value).__name__} before.")


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A file that only its owner can read, and that appears at `path` whole or not at all."""
    path = path.resolve()
    if not path.parent.is_dir():
        raise Refused(f"There is no folder {path.parent}.")
    if path.exists() and not (path.is_file() and (is_zipfile(path) or not path.stat().st_size)):
        raise Refused(f"{path} is already there, and is no archive or backup. Choose another name.")
    try:
        handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".farpost-", suffix=".part")
    except OSError as error:
        error.filename = str(path)  # Nobody asked for the draft.
        raise
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


@contextmanager
def refusing_damage() -> Iterator[None]:
    """For reading a file, and loading it in a transaction: any of these is the file's fault."""
    try:
        yield
    except (
        *(BadZipFile, EOFError, zlib.error),
        *(ArithmeticError, LookupError, RuntimeError, TypeError, ValueError),
        *(DataError, IntegrityError, ValidationError),
    ) as error:
        raise Refused(DAMAGED) from error


class Package:
    """A file to read. Every checksum is checked when it is opened, before anything is changed."""

    def __init__(self, file: IO[bytes], kind: Kind, *, most_unpacked: int | None = None) -> None:
        with refusing_damage():
            self.zip = ZipFile(file)
            members = self.zip.infolist()
            if any(m.compress_type != ZIP_DEFLATED or m.header_offset < 0 for m in members):
                raise Refused(DAMAGED)
            if most_unpacked and sum(member.file_size for member in members) > most_unpacked:
                raise Refused("The file unpacks to far more than any game's archive does.")
            with self.zip.open(MANIFEST) as member:
                data = json.loads(member.read(MAX_LINE_LENGTH))
            if data["format"] > FORMAT:
                raise Refused(NEWER)
            self.manifest = from_data(Manifest, data)
            if self.manifest.kind != kind:
                raise Refused(OTHER_KIND[self.manifest.kind])
            if self.manifest.format != FORMAT or self.zip.testzip():
                raise Refused(DAMAGED)
            for table, shape in self.manifest.tables.items():
                if not 0 <= shape.rows <= self.zip.getinfo(f"{table}.jsonl").file_size // 4:
                    raise Refused(DAMAGED)  # The shortest row is "[1]" and its line's end.

    def rows(self, table: str) -> Iterator[list[object]]:
        shape, count = self.manifest.tables[table], 0
        with self.zip.open(f"{table}.jsonl") as member:
            while line := member.readline(MAX_LINE_LENGTH):
                row, count = json.loads(line), count + 1
                if not isinstance(row, list) or len(row) != len(shape.columns):
                    raise Refused(DAMAGED)
                yield row
        if count != shape.rows:
            raise Refused(DAMAGED)
