"""Writing a backup. It reads the tables that are there, whichever version's models made them."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from gamemaster.packing.package import Migration, Table, replacing, write_package
from leagues.raw_rows import quote
from leagues.snapshots import snapshot

LEFT_OUT = (
    "django_migrations",  # The manifest has them.
    "django_session",  # Logins that were ended must not come back with a restore.
    "farpost_cache",
    "gamemaster_moveindraft",  # Uploads must be forgotten after two days.
    "gamemaster_moveinfile",
    "hosting_backupfile",  # The site may be restored on a machine that has none of them.
    "hosting_stamp",  # A restored site gets new ones, so that no cached page outlives a restore.
    "messaging_accountmail",  # A restore cancels unsent mail.
)


def applied_migrations() -> set[Migration]:
    return set(MigrationRecorder(connection).applied_migrations())


def site_tables() -> list[str]:
    """Far Post's own, since a PostgreSQL database may hold others."""
    prefixes = ("django_", *(f"{app}_" for app, _ in applied_migrations()))
    return [name for name in connection.introspection.table_names() if name.startswith(prefixes)]


def write_backup(path: Path) -> None:
    with replacing(path) as file, snapshot():
        tables = (_table(name) for name in site_tables() if name not in LEFT_OUT)
        write_package(file, "backup", applied_migrations(), tables)


def _table(name: str) -> Table:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT * FROM {quote(name)} LIMIT 0")
        columns = [column[0] for column in cursor.description]
    return name, columns, _rows(name)


def _rows(table: str) -> Iterator[Sequence[object]]:
    with connection.chunked_cursor() as cursor:
        cursor.execute(f"SELECT * FROM {quote(table)} ORDER BY 1")
        while rows := cursor.fetchmany(200):
            yield from rows
