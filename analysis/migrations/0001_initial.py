import django.db.models.deletion
from django.db import migrations, models

import leagues.documents


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("clubs", "0006_computer_managers"),
        ("leagues", "0010_solo_games"),
        ("matches", "0006_likelihood_from_report"),
        ("players", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="MatchOdds",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveIntegerField()),
                ("runs", models.PositiveIntegerField()),
                ("from_report", models.BooleanField()),
                ("home_win", models.FloatField()),
                ("draw", models.FloatField()),
                ("away_win", models.FloatField()),
                (
                    "fixture",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="odds",
                        to="matches.fixture",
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
                "verbose_name_plural": "match odds",
            },
        ),
        migrations.CreateModel(
            name="Analysis",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveIntegerField()),
                ("attempts", models.PositiveIntegerField(default=0)),
                ("attempted_at", models.DateTimeField(blank=True, null=True)),
                ("ready", models.BooleanField(default=False)),
                ("due", models.BooleanField(default=True)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="analyses",
                        to="leagues.game",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "analyses",
                "constraints": [
                    models.UniqueConstraint(fields=("game", "turn"), name="one_analysis")
                ],
            },
        ),
        migrations.CreateModel(
            name="Mark",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveIntegerField()),
                ("kind", models.CharField(max_length=30)),
                ("value", models.IntegerField()),
                ("former_player", models.CharField(blank=True, max_length=60)),
                ("season", models.PositiveIntegerField(blank=True, null=True)),
                ("old_value", models.IntegerField(blank=True, null=True)),
                ("old_season", models.PositiveIntegerField(blank=True, null=True)),
                (
                    "book",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="marks",
                        to="clubs.club",
                    ),
                ),
                (
                    "club",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="clubs.club",
                    ),
                ),
                (
                    "fixture",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="matches.fixture",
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
                        related_name="+",
                        to="players.player",
                    ),
                ),
            ],
            options={
                "ordering": ["turn", "pk"],
                "indexes": [
                    models.Index(fields=["game", "turn"], name="analysis_ma_game_id_cb3753_idx"),
                    models.Index(
                        fields=["game", "book", "kind", "turn"],
                        name="analysis_ma_game_id_0d5442_idx",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Projection",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveIntegerField()),
                ("first", models.FloatField()),
                ("promotion", models.FloatField(blank=True, null=True)),
                ("play_off", models.FloatField(blank=True, null=True)),
                ("relegation", models.FloatField(blank=True, null=True)),
                ("points", models.FloatField()),
                ("change", leagues.documents.DocumentField(default=dict)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="projections",
                        to="clubs.club",
                    ),
                ),
                (
                    "competition",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="projections",
                        to="leagues.competition",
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
                "ordering": ["competition", "turn", "pk"],
                "indexes": [
                    models.Index(fields=["game", "turn"], name="analysis_pr_game_id_80bd9b_idx")
                ],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("competition", "turn", "club"), name="one_projection"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Stake",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveIntegerField()),
                ("prize", models.CharField(max_length=12)),
                ("if_win", models.FloatField()),
                ("if_draw", models.FloatField()),
                ("if_loss", models.FloatField()),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="clubs.club",
                    ),
                ),
                (
                    "fixture",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="stakes",
                        to="matches.fixture",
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
                "indexes": [
                    models.Index(fields=["game", "turn"], name="analysis_st_game_id_43a171_idx")
                ],
            },
        ),
    ]
