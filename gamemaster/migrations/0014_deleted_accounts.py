from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("gamemaster", "0013_privacy_page")]

    operations = [
        migrations.CreateModel(
            name="DeletedAccount",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveBigIntegerField()),
                ("joined_at", models.DateTimeField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("number", "joined_at"), name="one_deletion")
                ]
            },
        ),
    ]
