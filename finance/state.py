"""Loads and saves balances, and appends to the ledger."""

from clubs.state import ClubIds
from engine.journal import Entry as LedgerLine
from engine.journal import Journal
from finance.models import Account, Entry
from leagues.documents import Data, from_data
from leagues.models import Game
from leagues.rows import save_rows


def load(game: Game, clubs: dict[int, Data]) -> None:
    accounts = game.accounts.filter(club__number__in=list(clubs)).order_by("pk")
    for club, currency, balance in accounts.values_list("club__number", "currency", "balance"):
        clubs[club].setdefault("balances", {})[currency] = balance


def save(game: Game, state: Data, before: Data | None, ids: ClubIds) -> None:
    rows, saved = _rows(state, ids), _rows(before, ids) if before else []
    save_rows(Account, game, rows, saved, key=("club_id", "currency"))
    # Undoing a currency's first entry closes the account.
    kept = {(row["club_id"], row["currency"]) for row in rows}
    for row in saved:
        if (row["club_id"], row["currency"]) not in kept:
            game.accounts.filter(club_id=row["club_id"], currency=row["currency"]).delete()


def read_ledger(game: Game) -> list[LedgerLine]:
    """Every entry as the engine wrote it, oldest first."""
    columns = (
        "season",
        "session",
        "currency",
        "amount",
        "balance",
        "reason",
        "fine",
        "debt_change",
    )
    rows = game.entries.values(*columns, "club__number", "cause_kind", "cause_key")
    entries = [
        {name: row[name] for name in columns}
        | {"club": row["club__number"], "cause": (row["cause_kind"], row["cause_key"])}
        for row in map(dict, rows)
    ]
    return from_data(list[LedgerLine], entries)


def record(game: Game, journal: Journal, ids: ClubIds) -> None:
    Entry.objects.bulk_create(
        Entry(
            game_id=game.pk,
            turn=game.turn,
            club_id=ids[entry.club],
            season=entry.season,
            session=entry.session,
            currency=entry.currency,
            amount=entry.amount,
            balance=entry.balance,
            reason=entry.reason,
            cause_kind=entry.cause[0],
            cause_key=entry.cause[1],
            fine=entry.fine,
            debt_change=entry.debt_change,
        )
        for entry in journal.entries
    )


def _rows(state: Data, ids: ClubIds) -> list[Data]:
    return [
        {"club_id": ids[club["number"]], "currency": currency, "balance": balance}
        for club in state["clubs"].values()
        for currency, balance in club["balances"].items()
    ]
