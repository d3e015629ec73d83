"""Putting a player up for auction and withdrawing him: the use cases, and the staffroom's card."""

from auctions.bids import PUBLISHED, bids_are_published, open_lots
from auctions.moves import Moment, edit_club
from auctions.state import read_lot
from auctions.window import trade_window
from clubs.models import Club
from engine.market.catalogue import lot_name
from engine.market.lots import AnyLot
from engine.mswl.market.sales import value
from engine.mswl.optional import team_auctions
from engine.mswl.state import Game
from engine.problems import Refused
from web.common.amounts import AmountField
from web.common.requests import GameRequest
from web.desk.move_pages import MoveForm, Pick


def enter_player(club: Club, moment: Moment, number: int, reserve: int) -> list[str]:
    with edit_club(club, *moment) as edited:
        state = edited.as_type(Game)
        if reason := _why_closed(club, state, moment):
            raise Refused(reason)
        player = team_auctions.enter(state, state.clubs[club.number], number, reserve)
    return [f"{player.name} is in the auction, with a reserve of {reserve:,}k."]


def withdraw_player(club: Club, moment: Moment, number: int) -> list[str]:
    with edit_club(club, *moment) as edited:
        state = edited.as_type(Game)
        if bids_are_published(club.game):
            raise Refused(PUBLISHED)
        lot = team_auctions.withdraw(state, state.clubs[club.number], number)
    return [f"{lot_name(lot)} is out of the auction."]


def _why_closed(club: Club, state: Game, moment: Moment) -> str | None:
    if reason := team_auctions.why_no_entries(state):
        return reason
    if bids_are_published(club.game):
        return PUBLISHED
    paused = trade_window(club.game, state, moment.arrived).closed
    return paused and f"A player can be entered only while trading is open. {paused}"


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
        return enter_player(self.club, moment, data["player"], data["reserve"])


class WithdrawForm(MoveForm[Game]):
    move = "withdraw"

    player = Pick("Player")

    def act(self, request: GameRequest, moment: Moment) -> list[str]:
        return withdraw_player(self.club, moment, self.cleaned_data["player"])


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
        "why_no_entries": _why_closed(club, state, moment),
    }
