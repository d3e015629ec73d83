import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0002_distinct_names"),
        ("leagues", "0003_rule_set_choices"),
        ("matches", "0001_initial"),
        ("players", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="fixture",
            name="played_on",
            field=models.DateField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="standing",
            name="given",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="standing",
            name="points",
            field=models.IntegerField(),
        ),
        migrations.CreateModel(
            name="ManagerTotal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveIntegerField()),
                ("season", models.PositiveIntegerField(blank=True, null=True)),
                ("name", models.CharField(max_length=150)),
                ("played", models.PositiveIntegerField()),
                ("won", models.PositiveIntegerField()),
                ("drawn", models.PositiveIntegerField()),
                ("lost", models.PositiveIntegerField()),
                ("goals_for", models.PositiveIntegerField()),
                ("goals_against", models.PositiveIntegerField()),
                (
                    "club",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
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
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="PlayerTotal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveIntegerField()),
                ("season", models.PositiveIntegerField(blank=True, null=True)),
                ("former_player", models.CharField(blank=True, max_length=60)),
                ("matches", models.PositiveIntegerField()),
                ("minutes", models.PositiveIntegerField()),
                ("goals", models.PositiveIntegerField()),
                ("assists", models.PositiveIntegerField()),
                ("yellow", models.PositiveIntegerField()),
                ("red", models.PositiveIntegerField()),
                ("rated", models.PositiveIntegerField()),
                ("ratings", models.FloatField()),
                ("matches_in_goal", models.PositiveIntegerField()),
                ("minutes_in_goal", models.PositiveIntegerField()),
                ("saves", models.PositiveIntegerField()),
                ("conceded", models.PositiveIntegerField()),
                ("clean_sheets", models.PositiveIntegerField()),
                (
                    "club",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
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
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="totals",
                        to="players.player",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
    ]
