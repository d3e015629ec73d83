"""Reads from each run's snapshot which clubs the computer managed in it."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from leagues.documents import unpack


def record_seats(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    alias = schema_editor.connection.alias
    records = apps.get_model("clubs.SeatRecord").objects.using(alias)
    for run in apps.get_model("gamemaster.Run").objects.using(alias).iterator(20):
        clubs = unpack(run.state_before)["clubs"].values()
        numbers = [club["number"] for club in clubs if club["seat"] == "computer"]
        records.get_or_create(
            game_id=run.game_id, turn=run.turn, defaults={"computer_clubs": numbers}
        )
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("clubs", "0006_computer_managers"), ("gamemaster", "0009_rolls")]

    operations = [migrations.RunPython(record_seats, migrations.RunPython.noop)]
