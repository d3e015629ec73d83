from django.db import migrations

from leagues.documents import DocumentField


class Migration(migrations.Migration):
    dependencies = [("auctions", "0002_worth_of_deals"), ("gamemaster", "0009_rolls")]

    operations = [
        migrations.AddField("bids", "undone_lots", DocumentField(default=list)),
        migrations.RemoveField("lot", "bids_published"),
    ]
