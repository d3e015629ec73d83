from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

PREFIX = "GM's award: Refund of: "


def mark_refunded_fines(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A refund used to be an award whose reason named the fine."""
    database = schema_editor.connection.alias
    entries = apps.get_model("finance", "Entry").objects.using(database)
    refunds = apps.get_model("finance", "Refund").objects.using(database)
    for award in entries.filter(cause_kind="gm", reason__startswith=PREFIX).order_by("pk"):
        fines = entries.filter(
            fine=True,
            refund=None,
            pk__lt=award.pk,
            club_id=award.club_id,
            currency=award.currency,
            amount=-award.amount,
            reason=award.reason.removeprefix(PREFIX),
        )
        if fine := fines.order_by("pk").last():
            refunds.create(game_id=award.game_id, turn=award.turn, fine=fine)
    # A restore migrates in one transaction, and PostgreSQL won't alter a table that still has
    # deferred checks waiting.
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("finance", "0002_debts_and_refunds")]

    operations = [migrations.RunPython(mark_refunded_fines, migrations.RunPython.noop)]
