import django.db.models.deletion
from django.db import migrations, models

import leagues.documents


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("clubs", "0001_initial"),
        ("leagues", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveIntegerField()),
                ("number", models.PositiveIntegerField()),
                ("name", models.CharField(max_length=60)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("player", "Player"),
                            ("staff", "Staff"),
                            ("free", "In the non-league"),
                            ("gone", "Out of the game"),
                        ],
                        max_length=10,
                    ),
                ),
                ("position", models.CharField(max_length=20)),
                ("age", models.IntegerField()),
                ("skill", models.IntegerField()),
                ("detail", leagues.documents.DocumentField()),
                (
                    "club",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="players",
                        to="clubs.club",
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="leagues.game",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "indexes": [
                    models.Index(fields=["game", "status"], name="players_pla_game_id_dff72d_idx")
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("game", "number"), name="one_player")
                ],
            },
        ),
    ]
