"""The staffroom's card for putting a player up for auction, and withdrawing him."""

from auctions.bids import bids_are_published, open_lots
from auctions.moves import Moment
from auctions.state import read_lot
from clubs.models import Club
from engine.market.lots import AnyLot
from engine.mswl.market.sales import value
from engine.mswl.state import Game
from web.common.amounts import AmountField
from web.common.requests import GameRequest
from web.desk.move_pages import MoveForm, Pick
from web.mswl import moves


def _own_lots(club: Club) -> list[AnyLot]:
    return [lot for lot in map(read_lot, open_lots(club.game)) if lot.seller == club.number]


class EnterForm(MoveForm[Game]):
    move = "auction"

    player = Pick("Player")
    reserve = AmountField(least=1, label="Reserve (k)", help_text="A lone bidder pays just this.")

    def prepare(self) -> None:
        choices = [
            (player.number, f"{player.described}, {value(player, self.state.settings):,}k")
            for player in self.own.players
            if not player.is_stand_in
        ]
        self.offer("player", choices, "Choose a player")

    def act(self, request: GameRequest, moment: Moment) -> list[str]:
        data = self.cleaned_data
        return moves.enter_player(self.club, moment, data["player"], data["reserve"])


class WithdrawForm(MoveForm[Game]):
    move = "withdraw"

    player = Pick("Player")

    def act(self, request: GameRequest, moment: Moment) -> list[str]:
        return moves.withdraw_player(self.club, moment, self.cleaned_data["player"])


def card_context(request: GameRequest, club: Club, state: Game) -> dict[str, object]:
    if not state.settings.optional.team_auctions:
        return {}
    lots, moment = _own_lots(club), Moment(*club.game.open_session.key, request.arrived)
    spare = state.clubs[club.number].counted_players - state.settings.squad.fewest_players
    return {
        "own_lots": lots,
        "at_auction": {lot.player.number for lot in lots if lot.player},
        "too_many_lots": len(lots) > max(0, spare),
        "lots_are_fixed": bool(lots) and bids_are_published(club.game),
        "why_no_entries": moves.why_no_entries(club, state, moment),
    }
