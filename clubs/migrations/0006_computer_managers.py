import django.db.models.deletion
from django.db import migrations, models

import leagues.documents


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0005_crest"),
        ("leagues", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="tenure",
            name="takes_computer_offers",
            field=models.BooleanField(default=True),
        ),
        migrations.CreateModel(
            name="SeatRecord",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.PositiveIntegerField()),
                ("computer_clubs", leagues.documents.DocumentField(blank=True, default=list)),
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
                    models.UniqueConstraint(fields=("game", "turn"), name="one_seat_record")
                ],
            },
        ),
    ]
