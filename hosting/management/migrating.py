"""Bringing the database up to date, with a backup first."""

import sys
from contextlib import AbstractContextManager

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from leagues.claims import claim


def migrations_pending() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def migrating() -> AbstractContextManager[bool]:
    """Commands that start together take turns to change the tables."""
    return claim("migrate", wait=True)


def back_up_before_migrating() -> None:
    # Imported here because farpost match runs with no apps, and so can load no models.
    from hosting.backups.dump import applied_migrations
    from hosting.backups.retention import back_up, rotate

    if applied_migrations():
        print(f"Before upgrading, backed up to {back_up('before-upgrade')}", file=sys.stderr)
        rotate()


def migrate() -> None:
    """Bring the database up to date, but only once any site that is in it has been backed up."""
    from hosting.backups.retention import list_folder
    from hosting.stamps import watch_tables

    with migrating():
        if migrations_pending():
            back_up_before_migrating()
            call_command("migrate", interactive=False, verbosity=0)
            list_folder()
        watch_tables()  # An earlier upgrade may have been killed just before it got to this.
