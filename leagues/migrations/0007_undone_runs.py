import django.db.models.deletion
from django.db import migrations, models

from leagues.documents import DocumentField


class Migration(migrations.Migration):
    dependencies = [("leagues", "0006_group_chat")]

    operations = [
        migrations.CreateModel(
            name="UndoneRun",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("season", models.PositiveIntegerField()),
                ("session", models.PositiveIntegerField()),
                ("seed", models.CharField(max_length=64)),
                ("deadline", models.DateTimeField()),
                ("rolled", models.BinaryField(blank=True)),
                ("fixtures", DocumentField(default=list)),
                ("lots", DocumentField(default=list)),
                ("excused", DocumentField(default=list)),
                ("orders_used", DocumentField(default=list)),
                ("bids_used", DocumentField(default=list)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="undone_runs",
                        to="leagues.game",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "indexes": [
                    models.Index(
                        fields=["game", "season", "session"], name="undone_runs_of_a_session"
                    )
                ],
            },
        ),
    ]
