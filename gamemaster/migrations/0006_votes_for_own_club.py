"""Takes back votes for the voter's own club, in an award that pays and is still to be decided."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import F

# Each ballot that can pay, and where the settings have its prize.
PRIZES = {
    "coach-of-the-season": ("money", "coach_of_the_season"),
    "contributor": ("season", "best_contributor_bonus"),
}


def take_back(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    games = apps.get_model("leagues.Game").objects.using(schema_editor.connection.alias)
    for game in games.all():
        season = game.seasons.latest("number")
        open_now = game.sessions.get(turn=game.turn).number
        undecided = [
            ballot["key"]
            for planned in season.calendar
            if planned["number"] >= open_now
            for ballot in planned["ballots"]
        ]
        paying = [
            f"season-{season.number}-{key}"
            for key, (part, prize) in PRIZES.items()
            if key in undecided and season.settings[part][prize] > 0
        ]
        game.votes.filter(poll__in=paying, choice=F("club__number")).delete()


class Migration(migrations.Migration):
    dependencies = [("gamemaster", "0005_lowered_limits"), ("community", "0001_initial")]

    operations = [migrations.RunPython(take_back, migrations.RunPython.noop)]
