from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def add_turns(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Every turn of every game is due, so that the sweep analyses what has been played."""
    sessions, analyses = (apps.get_model(name) for name in ("leagues.Session", "analysis.Analysis"))
    alias = schema_editor.connection.alias
    turns = sessions.objects.using(alias).values_list("game", "turn")
    rows = (analyses(game_id=game, turn=turn) for game, turn in turns)
    analyses.objects.using(alias).bulk_create(rows, batch_size=1000, ignore_conflicts=True)


class Migration(migrations.Migration):
    dependencies = [("analysis", "0001_initial")]

    operations = [
        migrations.AddIndex(
            model_name="analysis",
            index=models.Index(condition=models.Q(due=True), fields=["game"], name="due_analyses"),
        ),
        migrations.RunPython(add_turns, migrations.RunPython.noop),
    ]
