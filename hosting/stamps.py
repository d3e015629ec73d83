"""A stamp for each table, which the database itself changes whenever the table is written to.

Triggers do this, in the writer's own transaction. So no code has to remember to, and it is right
for every process and machine. A stamp is random and not a count, so it doesn't come round again
after a restore.
"""

import secrets
from collections.abc import Iterator
from functools import cache

from django.apps import apps
from django.db import connection, transaction

from hosting.models import Stamp
from leagues.raw_rows import quote

Stamps = dict[str, int]

STAMPS = Stamp._meta.db_table
# These are written often, also in a deadline rush, and no visitor's page depends on them.
IGNORED_COLUMNS = {"auth_user": {"last_login"}, "leagues_session": {"check_at"}}

# A writer takes a row that no other transaction holds, or else adds one. So writers never wait for
# each other here, and a table has only as many rows as it has ever had writers at one time.
POSTGRESQL_FUNCTION = f"""
    CREATE OR REPLACE FUNCTION farpost_stamp() RETURNS trigger LANGUAGE plpgsql AS $$
    DECLARE
        fresh bigint := random() * 2 ^ 52;
    BEGIN
        UPDATE {STAMPS} SET value = fresh WHERE id = (
            SELECT id FROM {STAMPS} WHERE name = TG_TABLE_NAME::text LIMIT 1 FOR UPDATE SKIP LOCKED
        );
        IF NOT FOUND THEN
            INSERT INTO {STAMPS} (name, value) VALUES (TG_TABLE_NAME, fresh);
        END IF;
        RETURN NULL;
    END $$
"""
SQLITE_EVENTS = ("INSERT", "UPDATE", "DELETE")


def read_stamps() -> Stamps:
    """By the table's name. A table that is not being watched, as during an upgrade, has none."""
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT name, SUM(value) FROM {STAMPS} GROUP BY name")
        return dict(cursor.fetchall())


@cache
def table_names() -> frozenset[str]:
    """Every table that the site's code can read."""
    models = apps.get_models(include_auto_created=True)
    return frozenset({"farpost_cache", *(model._meta.db_table for model in models)} - {STAMPS})


def watch_tables(**_signal: object) -> None:
    """Give triggers and a stamp to each table that has no stamp."""
    if not (tables := _existing_tables()) or not (unwatched := tables - read_stamps().keys()):
        return
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(POSTGRESQL_FUNCTION)
        for table in sorted(unwatched):
            with transaction.atomic():
                for statement in _create_triggers(table):
                    cursor.execute(statement)
                Stamp.objects.create(name=table, value=secrets.randbits(52))


def unwatch_tables(plan: object = True, **_signal: object) -> None:
    """Call this before any migration. A trigger could block it, or be lost when it is applied."""
    if not plan:
        return
    with connection.cursor() as cursor:
        for table in sorted(_existing_tables()):
            with transaction.atomic():
                for statement in _drop_triggers(table):
                    cursor.execute(statement)
                Stamp.objects.filter(name=table).delete()


def _existing_tables() -> frozenset[str]:
    existing = connection.introspection.table_names()
    return table_names().intersection(existing) if STAMPS in existing else frozenset()


def _create_triggers(table: str) -> Iterator[str]:
    update = "UPDATE"
    if ignored := IGNORED_COLUMNS.get(table):
        with connection.cursor() as cursor:
            columns = connection.introspection.get_table_description(cursor, table)
        update += " OF " + ", ".join(quote(c.name) for c in columns if c.name not in ignored)
    if connection.vendor == "postgresql":
        yield (
            f"CREATE OR REPLACE TRIGGER stamp AFTER INSERT OR {update} OR DELETE OR TRUNCATE "
            f"ON {quote(table)} FOR EACH STATEMENT EXECUTE FUNCTION farpost_stamp()"
        )
        return
    for event in SQLITE_EVENTS:
        yield (
            f"CREATE TRIGGER IF NOT EXISTS stamp_{event}_{table} "
            f"AFTER {event.replace('UPDATE', update)} ON {quote(table)} "
            f"BEGIN UPDATE {STAMPS} SET value = random() >> 8 WHERE name = '{table}'; END"
        )


def _drop_triggers(table: str) -> list[str]:
    if connection.vendor == "postgresql":
        return [f"DROP TRIGGER IF EXISTS stamp ON {quote(table)}"]
    return [f"DROP TRIGGER IF EXISTS stamp_{event}_{table}" for event in SQLITE_EVENTS]
