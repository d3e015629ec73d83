"""Loads and saves lots, and the whole state of a game, since no later app holds any state."""

from collections.abc import Iterable

from django.db.models import QuerySet

import clubs.state
import finance.state
import leagues.state
import matches.recording
import matches.state
import players.state
from auctions.models import Lot, Sale, Transfer
from clubs.state import ClubIds
from engine.game import AnyGame
from engine.journal import Journal
from engine.market import lots as market
from engine.market.lots import AnyLot, AnySale
from leagues.documents import Data, from_data, to_data
from leagues.models import Game
from leagues.rows import from_instance, from_row, save_rows, to_row
from players.models import Player

COLUMNS = ("number", "season", "session", "reserve")


def load_state(game: Game) -> AnyGame:
    """Load the whole game as the engine's state."""
    state = matches.state.load(game)
    lots = game.lots.filter(season=game.open_session.season, sale=None)
    unsold = lots.order_by("session", "number")
    state["lots"] = [from_row(row) for row in unsold.values(*COLUMNS, "detail")]
    return from_data(game.rulebook.Game, state)


def load_season(game: Game, people: Iterable[Player] = ()) -> AnyGame:
    """Load the state with no clubs, fixtures or lots. `people` are its `free_players`."""
    state = leagues.state.load(game)
    state["free_players"] = [from_instance(person, players.state.COLUMNS) for person in people]
    return from_data(game.rulebook.Game, state)


def read_lot(row: Lot) -> AnyLot:
    """The row as the engine's lot. Its player has only the fields that all rule sets share."""
    return from_data(AnyLot, from_instance(row, COLUMNS))


def read_sales(rows: QuerySet[Sale], most: int | None = None) -> list[AnySale]:
    """The rows that have a winner, as the engine's sales without their bids."""
    sold = rows.exclude(winner=None).select_related("lot", "winner").defer("bids")
    return [
        market.Sale(lot=read_lot(row.lot), winner=row.winner.number, price=row.price, bids=())
        for row in sold[:most]
        if row.winner
    ]


def save_state(game: Game, state: AnyGame, before: Data | None, *, in_run: bool = False) -> None:
    """Save what differs from `before`, which is `to_data` of the loaded state, and the journal."""
    after, journal = to_data(state), state.journal
    leagues.state.save(game, after, before)
    clubs.state.save(game, after, before)
    ids = clubs.state.club_ids(game)
    finance.state.save(game, after, before, ids)
    players.state.save(game, after, before, ids, journal)
    matches.state.save(game, after, before, ids, journal)
    _save_lots(game, after, before, journal)

    leagues.state.record(game, journal, in_run=in_run)
    finance.state.record(game, journal, ids)
    matches.recording.record(game, journal, ids)
    _record_sales(game, journal, ids)
    _record_transfers(game, journal, (before or after)["session"], ids)


def _save_lots(game: Game, state: Data, before: Data | None, journal: Journal) -> None:
    saved = [to_row(lot, COLUMNS) for lot in (before["lots"] if before else [])]
    save_rows(Lot, game, [to_row(lot, COLUMNS) for lot in state["lots"]], saved)
    kept = {lot["number"] for lot in state["lots"]} | {sale.lot.number for sale in journal.sales}
    if withdrawn := {lot["number"] for lot in saved} - kept:
        game.lots.filter(number__in=withdrawn).delete()


def _record_sales(game: Game, journal: Journal, ids: ClubIds) -> None:
    sold = game.lots.filter(number__in=[sale.lot.number for sale in journal.sales])
    lots = dict(sold.values_list("number", "pk"))
    Sale.objects.bulk_create(
        Sale(
            game_id=game.pk,
            turn=game.turn,
            lot_id=lots[sale.lot.number],
            winner_id=ids[sale.winner] if sale.winner else None,
            price=sale.price,
            bids=[to_data(bid) for bid in sale.bids],
        )
        for sale in journal.sales
    )


def _record_transfers(game: Game, journal: Journal, session: Data, ids: ClubIds) -> None:
    moved = players.state.player_ids(game, (transfer.player for transfer in journal.transfers))
    Transfer.objects.bulk_create(
        Transfer(
            game_id=game.pk,
            turn=game.turn,
            season=session["season"],
            session=session["number"],
            kind=transfer.kind,
            player_id=moved[transfer.player],
            seller_id=ids[transfer.seller] if transfer.seller else None,
            buyer_id=ids[transfer.buyer] if transfer.buyer else None,
            price=transfer.price,
            trade=transfer.trade,
        )
        for transfer in journal.transfers
    )
