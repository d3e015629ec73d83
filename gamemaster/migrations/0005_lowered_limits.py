"""Lets an MSWL game pass the audit if its GM had lowered the squad limit or a coaching limit.

Nobody is sold here. A squad that is too large keeps its size until the next season starts. A count
of levels coached comes down to its limit, which allows no more coaching, just as it did.
"""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Count, Q

from gamemaster.data_migrations import rewrite_snapshots
from leagues.documents import Data


def coaching_limit(settings: Data, age: int) -> int:
    limit: int = settings["coaching"]["age_one_levels" if age == 1 else "older_levels"]
    return limit


def fit_games(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    games = apps.get_model("leagues.Game").objects.using(schema_editor.connection.alias)
    for game in games.filter(rules="mswl"):
        season = game.seasons.latest("number")
        settings = season.detail.get("new_rules") or season.settings
        clubs = game.clubs.annotate(size=Count("players", filter=Q(players__status="player")))
        for club in clubs.filter(size__gt=settings["squad"]["most_players"]):
            club.detail["oversized_squad"] = club.size
            club.save(update_fields=["detail"])
        for player in game.players.filter(status="player"):
            if player.detail["coached"] > (limit := coaching_limit(settings, player.age)):
                player.detail["coached"] = limit
                player.save(update_fields=["detail"])


def fit_snapshot(rules: str, state: Data) -> None:
    if rules == "mswl":
        settings = state["settings"]
        for club in state["clubs"].values():
            if (size := len(club["players"])) > settings["squad"]["most_players"]:
                club["oversized_squad"] = size
            for player in club["players"]:
                player["coached"] = min(player["coached"], coaching_limit(settings, player["age"]))


class Migration(migrations.Migration):
    dependencies = [("gamemaster", "0004_staff_ages")]

    operations = [
        migrations.RunPython(fit_games, migrations.RunPython.noop),
        migrations.RunPython(rewrite_snapshots(fit_snapshot), migrations.RunPython.noop),
    ]
