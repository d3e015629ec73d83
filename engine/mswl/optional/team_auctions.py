"""Team auctions. A club enters its own players in the open session's auction, each with a reserve.

They are sold after the new players. `engine.market.team_lots` has the rules of the sale itself.
"""

from copy import deepcopy
from typing import assert_never

from engine.market.catalogue import add_lot, lot_name
from engine.market.limits import check_amount, check_squad_size, own_player
from engine.market.lopsided import most_to_give
from engine.market.lots import AuctionLot
from engine.market.team_lots import player_on_offer, remove_lot
from engine.mswl.clubs import Club, Player
from engine.mswl.market.sales import TRANSFER_DEADLINE, value
from engine.mswl.market.trades import why_not_tradable
from engine.mswl.optional.special_players import ability_name
from engine.mswl.state import Game
from engine.problems import Problem, Refused, refuse_errors


def entries(game: Game, club: Club) -> dict[int, AuctionLot[Player]]:
    """The club's lots, by the number of the player."""
    return {lot.player.number: lot for lot in game.lots if lot.player and lot.seller == club.number}


def why_no_entries(game: Game) -> str | None:
    """Why no club can enter a player in this session."""
    if not game.settings.optional.team_auctions:
        return "This game is played without team auctions."
    if not game.transfers_open:
        return TRANSFER_DEADLINE
    last = game.settings.calendar.last_auction_session
    if game.session.kind != "auction" and game.session.number > last:
        return "This session has no auction. The next one is in the close season."
    return None


def why_no_entry(game: Game, club: Club, player: Player) -> str | None:
    entered, squad = entries(game, club), game.settings.squad
    if reason := why_no_entries(game) or why_not_tradable(game, player):
        return reason
    if player.number in entered:
        return f"{player.name} is already in the auction. Withdraw him to change his reserve."
    if len(entered) >= (most := game.settings.optional.team_auction_entries):
        return f"A club can have at most {most} of its players in one auction."
    return check_squad_size(club, -len(entered) - 1, squad.fewest_players, squad.most_players)


def reserve_range(game: Game, player: Player) -> tuple[int, int]:
    """The lowest and the highest reserve at which his sale would not be lopsided."""
    worth, rules = value(player, game.settings), game.settings.market
    least = min(-(-worth // rules.lopsided_ratio), worth - rules.lopsided_margin + 1)
    return max(1, least), most_to_give(game, worth)


def enter(game: Game, club: Club, number: int, reserve: int) -> Player:
    player = own_player(club, number)
    if reason := why_no_entry(game, club, player):
        raise Refused(reason)
    refuse_errors(check_amount("reserve", reserve, "k", least=1))
    least, most = reserve_range(game, player)
    if not least <= reserve <= most:
        text = (
            f"{player.name} is worth {value(player, game.settings):,}k, so that sale would be "
            f"lopsided. Give a reserve from {least:,}k to {most:,}k, or offer him in a trade."
        )
        raise Refused(Problem("reserve", text))
    add_lot(game, reserve)
    game.lots[-1].seller = club.number
    _describe(game, game.lots[-1], player)
    news = f"{club.name} put {player.name} up for auction, with a reserve of {reserve:,}k."
    game.tell("Auction", news, club, player)
    return player


def withdraw(game: Game, club: Club, number: int) -> AuctionLot[Player]:
    """Take a player out. If he is entered again he is a new lot, so no earlier bid counts."""
    lot = entries(game, club).get(number)
    if lot is None:
        raise Refused("That player is not one of your lots in this auction.")
    remove_lot(game, lot)
    return lot


def update_lots(game: Game) -> None:
    """Withdraw each player who has left his squad, and describe the others as they now are."""
    for lot in [each for each in game.lots if each.seller]:
        if player := player_on_offer(game, lot):
            _describe(game, lot, player)
        else:
            remove_lot(game, lot)


def why_unsellable(game: Game, lot: AuctionLot[Player]) -> str | None:
    """Why the lot can't be sold when its turn comes, whoever has bid for it."""
    if lot.seller is None:
        return None
    seller, squad = game.clubs[lot.seller], game.settings.squad
    if player_on_offer(game, lot) is None:
        return f"{lot_name(lot)} had left {seller.name}."
    match seller.seat:
        case "manager" | "computer":
            return check_squad_size(seller, -1, squad.fewest_players, squad.most_players)
        case "vacant" | "non-league":
            return f"{seller.name} had no manager, so its players were not for sale."
        case _:
            assert_never(seller.seat)


def take_out_entries(game: Game) -> list[AuctionLot[Player]]:
    """Set the clubs' lots aside, while the new players are drawn again."""
    entered = [lot for lot in game.lots if lot.seller]
    game.lots = [lot for lot in game.lots if not lot.seller]
    return entered


def put_back_entries(game: Game, entered: list[AuctionLot[Player]]) -> None:
    """Return the lots to the end of the catalogue, if the game's new rules still allow them."""
    for lot in entered:
        is_taken = bool(game.lots) and lot.number <= game.lots[-1].number
        if is_taken or lot.number > game.last_numbers.get("lot", 0):
            lot.number = game.next_number("lot")
        game.lots.append(lot)
        if why_no_entries(game):
            remove_lot(game, lot)
    update_lots(game)


def _describe(game: Game, lot: AuctionLot[Player], player: Player) -> None:
    lot.player, lot.worth = deepcopy(player), value(player, game.settings)
    lot.remark = ability_name(player, game.settings)
