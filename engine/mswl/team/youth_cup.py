"""A Youth Cup shortfall (section 15.1): the fine, the 0/0 SBYs, and making room for them."""

from dataclasses import replace

from engine.journal import Transfer
from engine.market.limits import debt_in_words
from engine.mswl.clubs import SBY, Club
from engine.mswl.market.sales import force_sale, value
from engine.mswl.season.calendar import YOUTH_CUP, cup_name
from engine.mswl.state import Game
from engine.mswl.team.checks import sales_needed, why_not_for_room
from engine.mswl.team.orders import Orders
from engine.mswl.team.squad import Squad, bookings


def make_up_shortfall(game: Game, club: Club, orders: Orders) -> Orders:
    """Fine a club that has too few youths, and give it stand-ins.

    Returns the orders with each stand-in's real number in place of his provisional one.
    """
    squad = Squad(game, club, game.session.number)
    if not squad.stand_ins or squad.youth_cup_tie is None:
        return orders
    _make_room(squad, orders)
    numbers = {}
    for due in squad.stand_ins:
        player = game.new_player(due.position, SBY, 0, f"stand-in {club.number}")
        club.sign(player)
        numbers[due.number] = player.number
        arrival = Transfer(kind="youth", player=player.number, buyer=club.number)
        game.journal.transfers.append(arrival)
    cup = cup_name(game, YOUTH_CUP)
    short = f"{len(numbers)} youth{'' if len(numbers) == 1 else 's'} short for the {cup}"
    fine = len(numbers) * game.settings.competitions.youth_cup_fine
    game.fine(club, fine, "k", f"Fine: {short}", ("match", squad.youth_cup_tie.number))
    news = f"{club.name} were {short}, and are fined {fine:,}k. A schoolboy fills each gap."
    game.tell("Fines", news + debt_in_words(club, "k"), club)
    lineups = {
        fixture: replace(lineup, players={numbers.get(n, n): a for n, a in lineup.players.items()})
        for fixture, lineup in orders.lineups.items()
    }
    return replace(orders, lineups=lineups)


def _make_room(squad: Squad, orders: Orders) -> None:
    """Sell the manager's choices first, and then the least valuable seniors in no line-up."""
    booked, chosen = bookings(orders.lineups.values()), orders.make_room
    sellable = [player for player in squad.club.players if not why_not_for_room(squad, player)]
    sellable.sort(
        key=lambda player: (
            chosen.index(player.number) if player.number in chosen else len(chosen),
            player.is_youth,
            booked[player.number] > 0,
            value(player, squad.settings),
        )
    )
    for player in sellable[: sales_needed(squad)]:
        force_sale(squad.game, squad.club, player)
