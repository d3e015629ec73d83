from django.db import migrations, models

import leagues.documents


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0002_moved_in_history"),
    ]

    operations = [
        migrations.AddField(
            model_name="fixture",
            name="award",
            field=leagues.documents.DocumentField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="standing",
            name="adjustment",
            field=models.IntegerField(default=0),
        ),
        migrations.AddField(
            model_name="standing",
            name="note",
            field=models.TextField(blank=True, default=""),
        ),
    ]
