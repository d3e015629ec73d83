"""Adds the option for computer clubs to trade. It is off in existing games, and on in new ones."""

from django.db import migrations, models


def option(*, default: bool) -> "models.BooleanField[bool, bool]":
    return models.BooleanField(default=default, verbose_name="computer clubs trade")


class Migration(migrations.Migration):
    dependencies = [("leagues", "0008_secret_seeds")]

    operations = [
        migrations.AddField("game", "computer_trades", option(default=False)),
        migrations.AlterField("game", "computer_trades", option(default=True)),
    ]
