"""Gathers all that people have given the open session."""

import json
from dataclasses import asdict
from hashlib import sha256

from auctions.bids import bids_in_force, open_lots
from auctions.lopsided import deals_this_season
from auctions.state import read_lot
from community.participation import tally_participation
from community.polls import ballot_votes
from engine.bases import BaseOrders, BaseSettings
from engine.game import AnyGame
from engine.inputs import Inputs
from leagues.documents import from_data, to_data
from leagues.models import Game
from matches.absence import excused_clubs
from matches.models import Orders
from matches.orders import read_orders


def gather_inputs(game: Game, orders: dict[int, Orders]) -> Inputs[BaseOrders, BaseSettings]:
    participation, withdrawn = tally_participation(game)
    has_team_lots = any(read_lot(row).seller for row in open_lots(game))
    return Inputs(
        orders={club: read_orders(game, orders[club]) for club in sorted(orders)},
        carried=frozenset(club for club, version in orders.items() if version.is_carried),
        bids=bids_in_force(game),
        deals=deals_this_season(game) if has_team_lots else (),
        excused=frozenset(excused_clubs(game).values_list("number", flat=True)),
        participation=participation,
        withdrawn=withdrawn,
        votes=ballot_votes(game),
        next_settings=(
            from_data(game.rulebook.Settings, game.next_settings) if game.next_settings else None
        ),
    )


def digest(state: AnyGame, inputs: Inputs[BaseOrders, BaseSettings]) -> str:
    """A hash of everything that can change a session's results, apart from the seed."""
    steering = asdict(inputs)
    # Being excused matters only to a managed club that has sent no line-ups.
    steering["excused"] = {club for club in inputs.excused if _needs_cover(state, inputs, club)}
    if inputs.next_settings == state.settings:
        steering["next_settings"] = None
    text = json.dumps([to_data(state), steering], sort_keys=True, default=sorted)
    return sha256(text.encode()).hexdigest()


def _needs_cover(state: AnyGame, inputs: Inputs[BaseOrders, BaseSettings], club: int) -> bool:
    if club not in state.clubs or state.clubs[club].seat != "manager":
        return False
    sent = inputs.orders[club].lineups if club in inputs.orders else {}
    return not any(each.number in sent for each in state.fixtures_in(state.session.number, club))
