"""Putting a backup in the site's place, in one transaction."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from django.db import connection

from gamemaster.archives.unfinished import claim_importing, discard_unfinished
from gamemaster.models import DeletedAccount
from gamemaster.packing.package import Package, refusing_damage
from gamemaster.packing.schema import build, refuse_newer, schema_transaction
from gamemaster.personal_data.deletion import delete_again
from gamemaster.reopening import reopen
from hosting.backups.dump import applied_migrations, site_tables
from hosting.backups.retention import back_up, list_folder, rotate
from hosting.stamps import watch_tables
from leagues.models import Game
from leagues.raw_rows import quote


@dataclass(frozen=True)
class Restored:
    made_at: datetime
    safety_copy: Path | None  # None if the database was empty.
    deleted_again: int  # Accounts in the backup that have been deleted since.


def restore(path: Path) -> Restored:
    with path.open("rb") as file:
        package = Package(file, "backup")
        refuse_newer(package)
        made_at = package.manifest.made_at
        with claim_importing(), schema_transaction():
            _lock_site()
            safety_copy = back_up("before-restore") if applied_migrations() else None
            deletions = _deletions()
            _drop_tables()
            with refusing_damage():
                build(package)
            watch_tables()
            discard_unfinished()  # The backup may have been made during an import.
            for game in Game.objects.all():
                news = f"The site was restored from a backup of {made_at:%Y-%m-%d %H:%M} UTC."
                reopen(game, news, "after a restore")
            deleted_again = delete_again(deletions)
    rotate()
    list_folder()
    return Restored(made_at, safety_copy, deleted_again)


def _lock_site() -> None:
    """Nothing can be written between the safety copy and the dropping of the tables."""
    if connection.vendor == "postgresql" and (tables := site_tables()):
        with connection.cursor() as cursor:
            cursor.execute(f"LOCK TABLE {', '.join(map(quote, tables))}")


def _deletions() -> list[tuple[int, datetime]]:
    if DeletedAccount._meta.db_table not in site_tables():
        return []
    return list(DeletedAccount.objects.order_by("pk").values_list("number", "joined_at"))


def _drop_tables() -> None:
    with connection.cursor() as cursor:
        for table in site_tables():
            cursor.execute(connection.SchemaEditorClass.sql_delete_table % {"table": quote(table)})
