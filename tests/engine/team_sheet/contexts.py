"""What sheets are printed and read against in these tests."""

from engine.team_sheet.format import SheetContext, SheetLot, SheetMatch
from engine.team_sheet.names import Names


def players(names, club="Barrow"):
    return Names(names, f"{club} has no player called")


def context_of(squad, matches, clubs=None, lots=()):
    return SheetContext(
        club=1,
        season=2,
        session=3,
        clubs=Names(clubs or {1: "Barrow", 2: "Cleeve"}, "There is no club called", are_clubs=True),
        squad=players(squad),
        matches=matches,
        lots=lots,
    )


def match(fixture, opponents, opponent="Cleeve Town", venue="home", competition="Division 1"):
    return SheetMatch(
        fixture=fixture,
        opponent=opponent,
        venue=venue,
        competition=competition,
        opponents=players(opponents, opponent),
    )


def lot(number, name):
    return SheetLot(number=number, name=name, details=("Fw", "SL 9", "reserve 300k"))


def numbered_context(fixtures):
    names = {number: f"Player{number}" for number in range(1, 20)}
    return context_of(names, [match(fixture, names) for fixture in fixtures])
