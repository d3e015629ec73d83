from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("gamemaster", "0009_rolls"), ("leagues", "0007_undone_runs")]

    operations = [
        migrations.RemoveField("game", "undone_fixtures"),
        migrations.RemoveField("session", "played_from"),
        migrations.RemoveField("session", "seed_is_public"),
    ]
