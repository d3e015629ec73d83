import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models

import leagues.documents


def suspend_paused_deadlines(apps: Apps, editor: object) -> None:
    sessions = apps.get_model("leagues", "Session").objects
    sessions.filter(game__status="paused").update(due_at=None)


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="later_settings",
            field=leagues.documents.DocumentField(blank=True, default=dict),
        ),
        migrations.AlterField(
            model_name="game",
            name="hold_reason",
            field=models.TextField(blank=True),
        ),
        migrations.CreateModel(
            name="Postponement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("season", models.PositiveIntegerField()),
                ("session", models.PositiveIntegerField()),
                ("deadline", models.DateTimeField()),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="postponements",
                        to="leagues.game",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("game", "season", "session"), name="one_postponement"
                    )
                ],
            },
        ),
        migrations.RunPython(suspend_paused_deadlines, migrations.RunPython.noop),
    ]
