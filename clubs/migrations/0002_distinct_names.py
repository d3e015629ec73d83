"""An undo could bring a club back after another had taken its name, which now fails the audit."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def rename_repeats(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    alias, seen = schema_editor.connection.alias, set()
    clubs = apps.get_model("clubs.Club").objects.using(alias).filter(active=True)
    for club in clubs.order_by("number"):
        former = club.name
        if (club.game_id, former.casefold()) in seen:
            club.name = f"{former[:50]} ({club.number})"
            club.save(update_fields=["name"])
            text = f"Two clubs were called {former}, so an upgrade renamed one as {club.name}."
            log = apps.get_model("leagues.LogEntry").objects.using(alias)
            log.create(game_id=club.game_id, text=text)
        seen.add((club.game_id, former.casefold()))
    # A restore migrates in one transaction, and PostgreSQL won't alter a table with checks waiting.
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("clubs", "0001_initial")]
    operations = [migrations.RunPython(rename_repeats, migrations.RunPython.noop)]
