"""Adds the settings for MSWL United's optional rules, with every rule switched off."""

from django.db import migrations

from gamemaster.data_migrations import rewrite_settings
from leagues.documents import Data

OPTIONAL = {
    "rivals": False,
    "fewest_rivals": 3,
    "most_rivals": 4,
    "rival_hardness": 3,
    "rival_win_gpps": 3,
    "rival_draw_gpps": 1,
    "acclimation": False,
    "acclimation_matches": 8,
    "most_acclimated": 3,
    "special_players": False,
    "special_one_in": 8,
    "special_aging_relief": 1,
    "special_coaching_discount": 1,
    "own_goals": False,
    "own_goal_chance": 0.08,
    "marketing_manager": False,
    "marketing_percent": 20,
    "team_auctions": False,
    "team_auction_entries": 3,
    "fourth_match_limit": False,
}


def add_settings(rules: str, settings: Data) -> None:
    if rules == "mswl":
        settings.setdefault("optional", OPTIONAL)


class Migration(migrations.Migration):
    dependencies = [("gamemaster", "0007_rulings")]

    operations = [migrations.RunPython(rewrite_settings(add_settings), migrations.RunPython.noop)]
