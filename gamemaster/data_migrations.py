"""Rewriting stored documents in a data migration. Each function here is given to `RunPython`.

A change works on plain JSON, in place. It must not use the engine's dataclasses, which go on
changing after the migration is written.
"""

from collections.abc import Callable
from copy import deepcopy

from django.apps.registry import Apps
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from leagues.documents import Data, pack, unpack

Change = Callable[[str, Data], None]  # It is given the game's rule set and one document.
Step = Callable[[Apps, BaseDatabaseSchemaEditor], None]


def rewrite_column(model: str, column: str, change: Change, rules: str = "game__rules") -> Step:
    """For a JSON column, packed or not, of a model such as "leagues.Season". Skips empty values."""

    def step(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
        rows = apps.get_model(model).objects.using(schema_editor.connection.alias)
        # One row is read at a time, since an old game's snapshots would not all fit in memory.
        for pk, rule_set in list(rows.values_list("pk", rules)):
            stored = rows.values_list(column, flat=True).get(pk=pk)
            if not stored:
                continue
            packed = isinstance(stored, bytes | memoryview)
            before = unpack(stored) if packed else stored
            after = deepcopy(before)
            change(rule_set, after)
            if after != before:
                rows.filter(pk=pk).update(**{column: pack(after) if packed else after})
        # A restore migrates in one transaction, and PostgreSQL won't alter a table that still
        # has deferred checks waiting.
        schema_editor.connection.check_constraints()

    return step


def rewrite_snapshots(change: Change) -> Step:
    """For the whole state that each run keeps for undo."""
    return rewrite_column("gamemaster.Run", "state_before", change)


def rewrite_settings(change: Change) -> Step:
    """For rule settings, wherever they are stored in full. A match file has only the match's."""

    def under(*keys: str) -> Change:
        def change_each(rules: str, document: Data) -> None:
            for settings in filter(None, map(document.get, keys)):
                change(rules, settings)

        return change_each

    def by_season(rules: str, seasons: Data) -> None:
        for settings in filter(None, seasons.values()):
            change(rules, settings)

    def step(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
        # The first of these migrations can run before the one that adds this column.
        if hasattr(apps.get_model("leagues.Game"), "later_settings"):
            rewrite_column("leagues.Game", "later_settings", by_season, "rules")(
                apps, schema_editor
            )
        for rewrite in (
            rewrite_column("leagues.Game", "next_settings", change, "rules"),
            rewrite_column("leagues.Season", "settings", change),
            rewrite_column("leagues.Season", "detail", under("new_rules")),
            rewrite_snapshots(under("settings", "played_under")),
        ):
            rewrite(apps, schema_editor)

    return step
