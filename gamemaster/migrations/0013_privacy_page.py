from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("gamemaster", "0012_move_in_drafts")]

    operations = [
        migrations.AddField("siteoptions", "privacy", models.TextField(blank=True, default="")),
    ]
