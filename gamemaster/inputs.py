"""Gathers all that people have given the open session."""

from auctions.bids import bids_in_force
from auctions.computer_trading import trading_inputs
from auctions.lopsided import deals_this_season
from community.participation import tally_participation
from community.polls import ballot_votes
from engine.bases import BaseOrders, BaseSettings
from engine.game import AnyGame
from engine.inputs import Inputs
from leagues.documents import from_data
from leagues.models import Game
from leagues.rolls import undone_rolls
from matches.absence import excused_clubs
from matches.models import Orders
from matches.orders import read_orders


def gather_inputs(
    game: Game, orders: dict[int, Orders], state: AnyGame
) -> Inputs[BaseOrders, BaseSettings]:
    participation, withdrawn = tally_participation(game)
    has_team_lots = any(lot.seller for lot in state.lots)
    return Inputs(
        orders={club: read_orders(game, orders[club]) for club in sorted(orders)},
        carried=frozenset(club for club, version in orders.items() if version.is_carried),
        known_fixtures={
            club: frozenset(version.known_fixtures)
            for club, version in orders.items()
            if version.known_fixtures is not None
        },
        bids=bids_in_force(game),
        deals=deals_this_season(game) if has_team_lots or game.computer_trades else (),
        trading=trading_inputs(game),
        excused=frozenset(excused_clubs(game).values_list("number", flat=True)),
        participation=participation,
        withdrawn=withdrawn,
        votes=ballot_votes(game),
        undone=undone_rolls(game, game.open_session.key),
        next_settings=(
            from_data(game.rulebook.Settings, game.next_settings) if game.next_settings else None
        ),
    )
