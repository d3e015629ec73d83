import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import leagues.documents


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("clubs", "0001_initial"),
        ("leagues", "0001_initial"),
        ("players", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Challenge",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("season", models.PositiveIntegerField()),
                ("session", models.PositiveIntegerField()),
                ("at_home", models.BooleanField()),
                (
                    "challenger",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="challenges_made",
                        to="clubs.club",
                    ),
                ),
                (
                    "opponent",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="challenges_received",
                        to="clubs.club",
                    ),
                ),
                (
                    "sent_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["session", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Fixture",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveIntegerField()),
                ("number", models.PositiveIntegerField()),
                ("season", models.PositiveIntegerField()),
                ("session", models.PositiveIntegerField()),
                ("round", models.CharField(max_length=60)),
                ("stage", models.PositiveIntegerField()),
                ("neutral", models.BooleanField()),
                ("decider", models.CharField(max_length=10)),
                ("referee", models.PositiveIntegerField(blank=True, null=True)),
                ("home_goals", models.PositiveIntegerField(blank=True, null=True)),
                ("away_goals", models.PositiveIntegerField(blank=True, null=True)),
                ("home_shootout", models.PositiveIntegerField(blank=True, null=True)),
                ("away_shootout", models.PositiveIntegerField(blank=True, null=True)),
                ("extra_time", models.BooleanField(default=False)),
                (
                    "away",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="away_fixtures",
                        to="clubs.club",
                    ),
                ),
                (
                    "competition",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="fixtures",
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
                (
                    "home",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="home_fixtures",
                        to="clubs.club",
                    ),
                ),
            ],
            options={
                "ordering": ["season", "session", "competition__order", "number"],
            },
        ),
        migrations.CreateModel(
            name="Appearance",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveIntegerField()),
                ("skill", models.PositiveSmallIntegerField()),
                ("position", models.CharField(max_length=2)),
                ("started", models.BooleanField()),
                ("minutes", models.PositiveSmallIntegerField()),
                ("goals", models.PositiveSmallIntegerField()),
                ("assists", models.PositiveSmallIntegerField()),
                ("saves", models.PositiveSmallIntegerField()),
                ("conceded", models.PositiveSmallIntegerField()),
                ("yellow", models.PositiveSmallIntegerField()),
                ("red", models.PositiveSmallIntegerField()),
                ("injured", models.BooleanField()),
                ("rating", models.FloatField(blank=True, null=True)),
                (
                    "club",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="appearances",
                        to="clubs.club",
                    ),
                ),
                (
                    "competition",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="appearances",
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
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="appearances",
                        to="players.player",
                    ),
                ),
                (
                    "fixture",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="appearances",
                        to="matches.fixture",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Honour",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveIntegerField()),
                ("season", models.PositiveIntegerField()),
                ("title", models.CharField(max_length=120)),
                ("former_player", models.CharField(blank=True, max_length=60)),
                ("competition", models.CharField(blank=True, max_length=50)),
                ("manager", models.CharField(blank=True, max_length=150)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="honours",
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
                        related_name="honours",
                        to="players.player",
                    ),
                ),
            ],
            options={
                "ordering": ["season", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveIntegerField()),
                ("engine", models.PositiveIntegerField()),
                ("file", models.BinaryField()),
                ("report", models.BinaryField()),
                (
                    "fixture",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="match",
                        to="matches.fixture",
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="matches",
                        to="leagues.game",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "matches",
            },
        ),
        migrations.CreateModel(
            name="Likelihood",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveIntegerField()),
                ("runs", models.PositiveIntegerField()),
                ("home_win", models.FloatField()),
                ("draw", models.FloatField()),
                ("away_win", models.FloatField()),
                ("home_goals", models.FloatField()),
                ("away_goals", models.FloatField()),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="leagues.game",
                    ),
                ),
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="likelihood",
                        to="matches.match",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Orders",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("season", models.PositiveIntegerField()),
                ("session", models.PositiveIntegerField()),
                ("number", models.PositiveIntegerField()),
                ("data", leagues.documents.DocumentField()),
                ("sent_at", models.DateTimeField()),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)s",
                        to="clubs.club",
                    ),
                ),
                (
                    "sent_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "orders",
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="SavedLineup",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                ("data", leagues.documents.DocumentField()),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="saved_lineups",
                        to="clubs.club",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Standing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveIntegerField()),
                ("group", models.CharField(blank=True, max_length=20)),
                ("place", models.PositiveSmallIntegerField()),
                ("played", models.PositiveSmallIntegerField()),
                ("won", models.PositiveSmallIntegerField()),
                ("drawn", models.PositiveSmallIntegerField()),
                ("lost", models.PositiveSmallIntegerField()),
                ("goals_for", models.PositiveSmallIntegerField()),
                ("goals_against", models.PositiveSmallIntegerField()),
                ("away_goals", models.PositiveSmallIntegerField()),
                ("points", models.PositiveSmallIntegerField()),
                ("form", models.CharField(blank=True, max_length=60)),
                ("zone", models.CharField(blank=True, max_length=12)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="standings",
                        to="clubs.club",
                    ),
                ),
                (
                    "competition",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="standings",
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
                "ordering": ["competition", "turn", "group", "place"],
            },
        ),
        migrations.CreateModel(
            name="Absence",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("season", models.PositiveIntegerField()),
                ("session", models.PositiveIntegerField()),
                ("given_at", models.DateTimeField()),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="absences",
                        to="clubs.club",
                    ),
                ),
                (
                    "given_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("club", "season", "session", "given_by"), name="one_absence"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Draft",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("season", models.PositiveIntegerField()),
                ("session", models.PositiveIntegerField()),
                ("values", leagues.documents.DocumentField()),
                ("saved_at", models.DateTimeField()),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="drafts",
                        to="clubs.club",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("club", "user", "season", "session"), name="one_draft"
                    )
                ],
            },
        ),
        migrations.AddIndex(
            model_name="fixture",
            index=models.Index(
                fields=["game", "season", "session"], name="matches_fix_game_id_1d0f64_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="fixture",
            index=models.Index(fields=["home", "season"], name="matches_fix_home_id_e404af_idx"),
        ),
        migrations.AddIndex(
            model_name="fixture",
            index=models.Index(fields=["away", "season"], name="matches_fix_away_id_3e1d06_idx"),
        ),
        migrations.AddConstraint(
            model_name="fixture",
            constraint=models.UniqueConstraint(fields=("game", "number"), name="one_fixture"),
        ),
        migrations.AddIndex(
            model_name="appearance",
            index=models.Index(
                fields=["club", "competition"], name="matches_app_club_id_b123cd_idx"
            ),
        ),
        migrations.AddConstraint(
            model_name="orders",
            constraint=models.UniqueConstraint(
                fields=("club", "season", "session", "number"), name="one_orders_version"
            ),
        ),
        migrations.AddConstraint(
            model_name="savedlineup",
            constraint=models.UniqueConstraint(
                fields=("club", "user", "name"), name="one_saved_lineup"
            ),
        ),
        migrations.AddConstraint(
            model_name="standing",
            constraint=models.UniqueConstraint(
                fields=("competition", "turn", "club"), name="one_standing"
            ),
        ),
    ]
