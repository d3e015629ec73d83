import pytest
from django.db import IntegrityError, transaction


@pytest.fixture
def rules():
    return "mswl"


def test_a_club_starts_with_ledger_rows_for_its_opening_balances(game):
    rows = game.clubs.first().entries.values_list("currency", "amount", "balance")
    assert {("k", 500, 500), ("GPP", 30, 30)} <= set(rows)


def test_the_database_refuses_a_balance_below_zero(game):
    with pytest.raises(IntegrityError), transaction.atomic():
        game.accounts.update(balance=-1)
    entry = game.entries.first()
    entry.pk, entry.balance = None, -1
    with pytest.raises(IntegrityError), transaction.atomic():
        entry.save()


def test_a_ledger_row_is_never_changed(game):
    with pytest.raises(TypeError, match="append-only"):
        game.entries.update(amount=0)
    with pytest.raises(IntegrityError), transaction.atomic():
        game.entries.first().save()
