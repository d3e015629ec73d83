"""Stores what each run rolls, and carries over the sessions that had already been undone."""

import secrets
from hashlib import sha256
from typing import Any

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def carry_over_undos(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    for game in apps.get_model("leagues.Game").objects.using(schema_editor.connection.alias):
        played = game.sessions.exclude(played_at=None)
        seeds = set(played.values_list("season", "number", "seed"))
        undone = [
            each
            for each in game.commitments.exclude(seed="")
            if (each.season, each.session, each.seed) not in seeds
        ]
        for each in undone:
            key = {"season": each.season, "session": each.session}
            closed = game.lots.filter(**key, bids_published=True).exists()
            bids = game.bids.filter(**key).order_by("number").values_list("club__number", "number")
            game.undone_runs.create(
                **key,
                seed=each.seed,
                deadline=each.at,
                bids_used=list(dict(bids).items()) if closed else [],
            )
            # Managers were told that they could change their orders, so they still can.
            if not played.filter(season=each.season, number=each.session).exists():
                for club in game.clubs.all():
                    for part in ("orders",) if closed else ("orders", "bids"):
                        club.reopenings.get_or_create(**key, part=part)
        _carry_over_open_session(game)
    schema_editor.connection.check_constraints()


def _carry_over_open_session(game: Any) -> None:
    session = game.sessions.get(played_at=None)
    key = {"season": session.season, "session": session.number}
    runs = game.undone_runs.filter(**key)
    lots = []
    for lot in game.lots.filter(**key):
        player = lot.detail["player"]
        figures = ("number", "position", "age", "skill")
        offered = [player[each] for each in figures] if player else [lot.detail["cps"]]
        lots.append([lot.number, lot.reserve, *offered])
    runs.update(lots=lots, deadline=session.deadline or session.opened_at)
    if session.seed_is_public:
        session.seed = secrets.token_hex(32)
        session.save(update_fields=["seed"])
        seed_hash = sha256(session.seed.encode()).hexdigest()
        game.commitments.create(**key, seed_hash=seed_hash, reason="after an undo and an upgrade")
    season = game.seasons.get(number=session.season)
    numbers = season.detail["last_numbers"]
    if game.undone_fixtures > numbers.get("fixture", 0):
        numbers["fixture"] = game.undone_fixtures
        season.save(update_fields=["detail"])


class Migration(migrations.Migration):
    dependencies = [
        ("auctions", "0002_worth_of_deals"),
        ("gamemaster", "0008_optional_rules"),
        ("leagues", "0007_undone_runs"),
        ("matches", "0005_reopening"),
    ]

    operations = [
        migrations.AddField("run", "rolled", models.BinaryField(blank=True, default=b"")),
        migrations.RunPython(carry_over_undos, migrations.RunPython.noop),
    ]
