"""Gives MSWL staff who were left over a lowered last age that age. They retire as they would."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from gamemaster.data_migrations import rewrite_snapshots
from leagues.documents import Data


def cap_staff(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    games = apps.get_model("leagues.Game").objects.using(schema_editor.connection.alias)
    for game in games.filter(rules="mswl"):
        season = game.seasons.latest("number")
        last_age = (season.detail.get("new_rules") or season.settings)["staff"]["last_age"]
        game.players.filter(status="staff", age__gt=last_age).update(age=last_age)


def cap_in_snapshot(rules: str, state: Data) -> None:
    if rules == "mswl":
        for club in state["clubs"].values():
            for member in club["staff"]:
                member["age"] = min(member["age"], state["settings"]["staff"]["last_age"])


class Migration(migrations.Migration):
    dependencies = [("gamemaster", "0003_top_skill")]

    operations = [
        migrations.RunPython(cap_staff, migrations.RunPython.noop),
        migrations.RunPython(rewrite_snapshots(cap_in_snapshot), migrations.RunPython.noop),
    ]
