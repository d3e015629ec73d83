from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0003_listed_managers"),
    ]

    operations = [
        migrations.AddField(
            model_name="tenure",
            name="earlier_name",
            field=models.CharField(blank=True, max_length=60),
        ),
    ]
