from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("messaging", "0002_account_mail")]

    operations = [
        migrations.RemoveField("inbox", "claims"),
        migrations.RemoveField("inbox", "free_at"),
    ]
