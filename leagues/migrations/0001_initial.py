import datetime

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import leagues.documents
import leagues.models.game
import leagues.models.mail


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("slug", models.SlugField(unique=True)),
                ("name", models.CharField(max_length=80)),
                (
                    "rules",
                    models.CharField(
                        choices=[("mswl", "MSWL United"), ("manager", "The Manager")], max_length=20
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Not started"),
                            ("running", "Running"),
                            ("paused", "Paused"),
                            ("held", "Held for the GM"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("hold_reason", models.CharField(blank=True, max_length=200)),
                ("turn", models.PositiveIntegerField(default=0)),
                ("undone_fixtures", models.PositiveIntegerField(default=0)),
                ("time_zone", models.CharField(default="Europe/London", max_length=64)),
                (
                    "deadline_days",
                    leagues.documents.DocumentField(default=leagues.models.game.fridays),
                ),
                ("deadline_time", models.TimeField(default=datetime.time(20, 0))),
                (
                    "odds_enabled",
                    models.BooleanField(default=True, verbose_name="show odds on the order form"),
                ),
                (
                    "takes_applications",
                    models.BooleanField(default=True, verbose_name="take Job Centre applications"),
                ),
                (
                    "runs_when_ready",
                    models.BooleanField(
                        default=False, verbose_name="run as soon as everyone is ready"
                    ),
                ),
                (
                    "trades_need_approval",
                    models.BooleanField(
                        default=False, verbose_name="trades need the GM's approval"
                    ),
                ),
                (
                    "seals_match_files",
                    models.BooleanField(
                        default=False, verbose_name="keep match files sealed until the season ends"
                    ),
                ),
                ("test_seed", models.CharField(blank=True, max_length=40)),
                ("next_settings", leagues.documents.DocumentField(blank=True, default=dict)),
                (
                    "gms",
                    models.ManyToManyField(
                        blank=True, related_name="games_run", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="LogEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("by", models.CharField(blank=True, max_length=150)),
                ("text", models.TextField()),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="log",
                        to="leagues.game",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "log entries",
                "ordering": ["-pk"],
            },
        ),
        migrations.CreateModel(
            name="Competition",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveIntegerField()),
                ("season", models.PositiveIntegerField()),
                ("key", models.SlugField(db_index=False)),
                ("name", models.CharField(max_length=80)),
                ("kind", models.CharField(max_length=20)),
                ("league", models.PositiveIntegerField(blank=True, null=True)),
                ("division", models.PositiveIntegerField(blank=True, null=True)),
                ("order", models.PositiveIntegerField()),
                ("detail", leagues.documents.DocumentField()),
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
                "ordering": ["season", "order"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("game", "season", "key"), name="one_competition"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Commitment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("season", models.PositiveIntegerField()),
                ("session", models.PositiveIntegerField()),
                ("seed_hash", models.CharField(max_length=64)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("reason", models.CharField(max_length=80)),
                ("seed", models.CharField(blank=True, max_length=64)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="commitments",
                        to="leagues.game",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "indexes": [
                    models.Index(
                        fields=["game", "season", "session"], name="leagues_com_game_id_0cd918_idx"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Mail",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(max_length=20)),
                ("subject", models.CharField(max_length=200)),
                ("text", models.TextField(blank=True)),
                ("about", models.PositiveBigIntegerField(blank=True, null=True)),
                (
                    "queued_at",
                    models.DateTimeField(db_index=True, default=django.utils.timezone.now),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("sent", "Sent"),
                            ("failed", "Failed"),
                            ("dropped", "Dropped"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("due_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("attempts", models.PositiveIntegerField(default=0)),
                ("why", models.CharField(blank=True, max_length=200)),
                ("sent_at", models.DateTimeField(blank=True, null=True)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="mail",
                        to="leagues.game",
                    ),
                ),
                (
                    "to",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["state", "due_at"], name="leagues_mai_state_a148dd_idx")
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("game", "kind", "about", "to"), name="one_mail")
                ],
            },
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveIntegerField()),
                ("in_run", models.BooleanField()),
                ("topic", models.CharField(max_length=60)),
                ("text", models.TextField()),
                ("audience", models.CharField(max_length=10)),
                ("club", models.PositiveIntegerField(blank=True, null=True)),
                ("player", models.PositiveIntegerField(blank=True, null=True)),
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
                "indexes": [
                    models.Index(fields=["game", "turn"], name="leagues_not_game_id_0bf295_idx"),
                    models.Index(
                        fields=["game", "club", "turn"], name="leagues_not_game_id_b54568_idx"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Season",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveIntegerField()),
                ("number", models.PositiveIntegerField()),
                ("settings", leagues.documents.DocumentField()),
                ("calendar", leagues.documents.DocumentField()),
                ("detail", leagues.documents.DocumentField()),
                ("records", leagues.documents.DocumentField(blank=True, null=True)),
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
                "constraints": [
                    models.UniqueConstraint(fields=("game", "number"), name="one_season")
                ],
            },
        ),
        migrations.CreateModel(
            name="Session",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveIntegerField()),
                ("season", models.PositiveIntegerField()),
                ("number", models.PositiveIntegerField()),
                ("kind", models.CharField(max_length=20)),
                ("name", models.CharField(max_length=80)),
                ("seed", models.CharField(max_length=64)),
                ("seed_is_public", models.BooleanField(default=False)),
                ("played_from", models.CharField(blank=True, max_length=64)),
                ("opened_at", models.DateTimeField()),
                ("deadline", models.DateTimeField(blank=True, null=True)),
                ("deadline_set_at", models.DateTimeField(blank=True, null=True)),
                ("due_at", models.DateTimeField(blank=True, db_index=True, null=True)),
                ("forced", models.BooleanField(default=False)),
                ("excuses_all", models.BooleanField(default=False)),
                ("attempts", models.PositiveIntegerField(default=0)),
                ("attempted_at", models.DateTimeField(blank=True, null=True)),
                ("played_at", models.DateTimeField(blank=True, null=True)),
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
                "ordering": ["turn"],
                "constraints": [
                    models.UniqueConstraint(fields=("game", "turn"), name="one_session_a_turn"),
                    models.UniqueConstraint(
                        fields=("game", "season", "number"), name="one_session"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Subscription",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("off", leagues.documents.DocumentField(blank=True, default=list)),
                (
                    "key",
                    models.CharField(
                        default=leagues.models.mail.new_key, max_length=32, unique=True
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="subscriptions",
                        to="leagues.game",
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
                    models.UniqueConstraint(fields=("game", "user"), name="one_subscription")
                ],
            },
        ),
        migrations.CreateModel(
            name="Token",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("used_on", models.DateField(blank=True, null=True)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tokens",
                        to="leagues.game",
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
                "ordering": ["pk"],
                "constraints": [
                    models.UniqueConstraint(fields=("game", "user", "name"), name="one_token")
                ],
            },
        ),
    ]
