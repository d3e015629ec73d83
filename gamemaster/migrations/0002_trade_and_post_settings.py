"""Adds the settings for lopsided trades, paid posts and free non-league signings."""

from django.db import migrations

from gamemaster.data_migrations import rewrite_settings
from leagues.documents import Data


def add_settings(rules: str, settings: Data) -> None:
    settings["market"] |= {"lopsided_ratio": 3, "lopsided_margin": 300}
    lengths = {"article": 300, "blog": 150, "other": 15}
    if rules == "mswl":
        settings["money"]["paid_post_lengths"] = lengths
    else:
        settings["season"]["paid_post_lengths"] = lengths
        settings["market"] |= {
            "lopsided_level_value": 10,
            "free_journeyman_skill": min(3, settings["market"]["journeyman_skill"]),
        }


class Migration(migrations.Migration):
    dependencies = [("gamemaster", "0001_initial"), ("leagues", "0001_initial")]

    operations = [migrations.RunPython(rewrite_settings(add_settings), migrations.RunPython.noop)]
