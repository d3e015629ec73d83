from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("auctions", "0003_bids_after_undo"),
    ]

    operations = [
        migrations.AddField(
            model_name="offer",
            name="partner_computer",
            field=models.CharField(blank=True, max_length=80),
        ),
        migrations.AddField(
            model_name="offer",
            name="proposer_computer",
            field=models.CharField(blank=True, max_length=80),
        ),
    ]
