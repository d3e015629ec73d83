from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from gamemaster.audit import audit


@pytest.mark.parametrize("rules", ["mswl"])
def test_an_upgrade_tells_apart_two_clubs_that_have_one_name(game):
    game.clubs.filter(number__in=[1, 3]).update(name="Ayr Town")
    assert audit(game).faults == ["2 clubs are called Ayr Town."]
    migration = import_module("clubs.migrations.0002_distinct_names")
    migration.rename_repeats(apps, SimpleNamespace(connection=connection))
    assert [game.clubs.get(number=n).name for n in (1, 3)] == ["Ayr Town", "Ayr Town (3)"]
    assert "renamed one as Ayr Town (3)" in game.log.first().text
    assert audit(game).faults == []
