"""Brings back to SL 99 any player of The Manager who passed it, which stopped his game."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from gamemaster.data_migrations import rewrite_snapshots
from leagues.documents import Data

MAX_SKILL = 99


def cap_players(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    players = apps.get_model("players.Player").objects.using(schema_editor.connection.alias)
    players.filter(game__rules="manager", skill__gt=MAX_SKILL).update(skill=MAX_SKILL)


def cap_in_snapshot(rules: str, state: Data) -> None:
    if rules == "manager":
        for squad in (
            state["free_players"],
            *(club["players"] for club in state["clubs"].values()),
        ):
            for player in squad:
                player["skill"] = min(player["skill"], MAX_SKILL)


class Migration(migrations.Migration):
    dependencies = [("gamemaster", "0002_trade_and_post_settings"), ("players", "0001_initial")]

    operations = [
        migrations.RunPython(cap_players, migrations.RunPython.noop),
        migrations.RunPython(rewrite_snapshots(cap_in_snapshot), migrations.RunPython.noop),
    ]
