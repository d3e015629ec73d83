"""What a player is worth to the non-league, and selling him there."""

from engine.journal import Transfer
from engine.market.limits import check_squad_size, own_player
from engine.mswl.clubs import Club, Player
from engine.mswl.settings import Settings
from engine.mswl.state import Game
from engine.problems import Refused

TRANSFER_DEADLINE = "The transfer deadline has passed. Trades and sales reopen after aging."


def value(player: Player, settings: Settings) -> int:
    market = settings.market
    years = max(0, market.worthless_age - max(0, player.age))
    levels = max(0, player.skill - market.worthless_skill)
    matches = player.progress if player.is_youth else 0
    return years * levels * market.value_unit + matches * market.youth_match_value


def guide_value(game: Game, player: Player) -> int:
    """A player's value, or a backroom boy's nominal value."""
    market = game.settings.market
    if player.position in dict(market.lot_types):
        return value(player, game.settings)
    return market.staff_values[min(player.age, len(market.staff_values)) - 1]


def why_no_sale(game: Game, club: Club, player: Player) -> str | None:
    if club.seat == "non-league":
        return f"{club.name} is a non-league club, and never sells."
    if not game.transfers_open:
        return TRANSFER_DEADLINE
    if player.is_stand_in:
        return None
    squad = game.settings.squad
    return check_squad_size(club, -1, squad.fewest_players, squad.most_players)


def for_sale(club: Club, number: int) -> Player:
    if any(member.number == number for member in club.staff):
        raise Refused("A backroom boy can be traded, but not sold to the non-league.")
    return own_player(club, number)


def sell(game: Game, club: Club, player: Player) -> None:
    if reason := why_no_sale(game, club, player):
        raise Refused(reason)
    force_sale(game, club, player)


def force_sale(game: Game, club: Club, player: Player) -> None:
    """Make a sale that the rules demand. The transfer deadline doesn't stop it."""
    player = for_sale(club, player.number)
    price = value(player, game.settings)
    game.retire(club, player)
    game.credit(club, price, "k", f"Non-league sale: {player.name}", ("player", player.number))
    game.journal.transfers.append(
        Transfer(kind="sale", player=player.number, seller=club.number, price=price)
    )
    news = f"{club.name} sold {player.name} to the non-league for {price:,}k."
    game.tell("Transfers", news, club, player)
