"""Suggested orders. They use only what is public about the opponent."""

from engine.mswl.state import Game
from engine.mswl.team.orders import Lineup, Orders
from engine.mswl.team.selection import Picker, booked_for_youth_cup, youth_cup_lineup
from engine.mswl.team.squad import Booked, Squad, bookings
from engine.season.calendar import Fixture


def automatic_lineup(game: Game, club: int, fixture: Fixture, orders: Orders) -> Lineup:
    """A side for one match that leaves the rest of the club's orders legal."""
    picker = Picker(Squad(game, game.clubs[club], fixture.session))
    return picker.automatic(fixture, booked_elsewhere(picker, fixture, orders))


def booked_elsewhere(picker: Picker, fixture: Fixture, orders: Orders) -> Booked:
    """The players' other matches, counting a Youth Cup side that is still to be picked."""
    squad = picker.squad
    others = {
        f.number: orders.lineups[f.number] for f in squad.fixtures if f.number in orders.lineups
    }
    others.pop(fixture.number, None)
    booked, tie = bookings(others.values(), orders.training), squad.youth_cup_tie
    if tie and tie.number == fixture.number:
        return booked_for_youth_cup(squad, tie, booked)
    if tie and tie.number not in others:
        booked.update(youth_cup_lineup(picker, tie, booked).players.keys())
    return booked


def suggest_orders(game: Game, club: int, session: int) -> Orders:
    squad = Squad(game, game.clubs[club], session)
    picker, lineups = Picker(squad), dict[int, Lineup]()
    for fixture in squad.picking_order:
        lineups[fixture.number] = picker.automatic(fixture, bookings(lineups.values()))
    return Orders(lineups=lineups)
