"""Putting a backup in the site's place, in one transaction."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from django.db import connection

from gamemaster.packing.package import Package, refusing_damage
from gamemaster.packing.schema import build, refuse_newer, schema_transaction
from gamemaster.packing.tables import quote
from gamemaster.reopening import reopen
from hosting.backups.dump import applied_migrations, site_tables
from hosting.backups.retention import back_up, list_folder, rotate
from hosting.stamps import watch_tables
from leagues.models import Game


@dataclass(frozen=True)
class Restored:
    made_at: datetime
    safety_copy: Path | None  # None if the database was empty.


def restore(path: Path) -> Restored:
    with path.open("rb") as file:
        package = Package(file, "backup")
        refuse_newer(package)
        made_at = package.manifest.made_at
        with schema_transaction():
            safety_copy = _clear_site()
            with refusing_damage():
                build(package)
            watch_tables()
            for game in Game.objects.all():
                news = f"The site was restored from a backup of {made_at:%Y-%m-%d %H:%M} UTC."
                reopen(game, news, "after a restore")
    rotate()
    list_folder()
    return Restored(made_at, safety_copy)


def _clear_site() -> Path | None:
    """Nothing can be written between the safety copy and the dropping of the tables."""
    tables = [quote(table) for table in site_tables()]
    with connection.cursor() as cursor:
        if tables and connection.vendor == "postgresql":
            cursor.execute(f"LOCK TABLE {', '.join(tables)}")
        safety_copy = back_up("before-restore") if applied_migrations() else None
        for table in tables:
            cursor.execute(connection.SchemaEditorClass.sql_delete_table % {"table": table})
    return safety_copy
