from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def value(player: Any, rules: str, market: dict[str, Any]) -> int:
    if rules == "manager":
        return int(player.skill * 10)
    if player.position not in dict(market["lot_types"]):
        return int(market["staff_values"][min(player.age, len(market["staff_values"])) - 1])
    years = max(0, market["worthless_age"] - max(0, player.age))
    levels = max(0, player.skill - market["worthless_skill"])
    matches = player.detail.get("progress", 0) if player.age <= 0 else 0
    return int(years * levels * market["value_unit"] + matches * market["youth_match_value"])


def add_worth(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Deals kept no values, so their players are valued as they are now."""
    offers = apps.get_model("auctions", "Offer").objects.using(schema_editor.connection.alias)
    for offer in offers.filter(made_in_turn__isnull=False).select_related("game"):
        game = offer.game
        settings = game.seasons.get(number=offer.season).settings
        cp_price = settings["team"]["cp_price"] if game.rules == "manager" else 0
        shares, worth = (offer.terms["proposer"], offer.terms["partner"]), []
        for share in shares:
            cash = share["cash"] - min(each["cash"] for each in shares)
            people = game.players.filter(number__in=share["players"] + share["staff"])
            values = (value(each, game.rules, settings["market"]) for each in people)
            worth.append(cash + share["cps"] * cp_price + sum(values))
        offers.filter(pk=offer.pk).update(deal=offer.deal | {"worth": worth})
    # A restore migrates in one transaction, and PostgreSQL won't alter a table that still has
    # deferred checks waiting.
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [
        ("auctions", "0001_initial"),
        ("leagues", "0001_initial"),
        ("players", "0001_initial"),
    ]

    operations = [migrations.RunPython(add_worth, migrations.RunPython.noop)]
