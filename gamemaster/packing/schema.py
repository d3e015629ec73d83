"""Opening a file in later versions: its tables are built as they were, filled, and migrated."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.utils import ConnectionHandler

from engine.problems import Refused
from gamemaster.packing.package import NEWER, Migration, Package
from leagues.raw_rows import fields_by_column, insert, quote, storer


def known_migrations() -> set[Migration]:
    return set(MigrationLoader(None).graph.nodes)


def refuse_newer(package: Package) -> None:
    if not known_migrations().issuperset(package.manifest.migrations):
        raise Refused(NEWER)


@contextmanager
def schema_transaction() -> Iterator[None]:
    """SQLite can change tables in a transaction only if it began with foreign keys unchecked."""
    with connection.constraint_checks_disabled(), transaction.atomic():
        yield


def build(package: Package) -> None:
    """Make an empty database hold the file's rows, in this version's tables."""
    executor, applied = MigrationExecutor(connection), set(package.manifest.migrations)
    # Name only the last ones: naming an earlier migration too would mean going back to it.
    graph = executor.loader.graph
    earlier = {node for last in applied for node in graph.forwards_plan(last)[:-1]}
    state = executor.migrate(sorted(applied - earlier))
    models = {m._meta.db_table: m for m in state.apps.get_models(include_auto_created=True)}
    for table, shape in package.manifest.tables.items():
        fields = fields_by_column(models[table])
        stores = [storer(fields[column]) for column in shape.columns]
        with connection.cursor() as cursor:
            cursor.execute(f"DELETE FROM {quote(table)}")  # Whatever a migration put there.
        rows = package.rows(table)
        stored = ([store(cell) for store, cell in zip(stores, row, strict=True)] for row in rows)
        insert(models[table], shape.columns, stored)
    connection.check_constraints()
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(statement)
    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes())


@contextmanager
def scratch_database() -> Iterator[None]:
    """Replace the site's database with an empty SQLite file, in this thread only.

    The file becomes the default connection, so that no migration can reach the site's database.
    """
    site = connections["default"]
    with TemporaryDirectory(dir=settings.DATA_DIR) as folder:
        scratch = {"ENGINE": "django.db.backends.sqlite3", "NAME": Path(folder) / "scratch"}
        connections["default"] = ConnectionHandler({"default": scratch})["default"]
        try:
            yield
        finally:
            connection.close()
            connections["default"] = site
