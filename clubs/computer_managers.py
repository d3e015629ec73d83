"""Who manages each of the computer's clubs."""

from functools import cached_property

from clubs.models import Club
from engine.characters import Character, character
from engine.game import AnyGame
from leagues.models import Game
from leagues.state import load_name_offset


def record_seats(game: Game, state: AnyGame) -> None:
    """Call in a run, with the state that it began from."""
    numbers = [number for number, club in state.clubs.items() if club.seat == "computer"]
    game.seatrecords.create(turn=game.turn, computer_clubs=numbers)


class ComputerManagers:
    """Makes one query, and only when the first name is needed."""

    def __init__(self, game: Game) -> None:
        self.game = game

    @cached_property
    def _name_offset(self) -> int:
        return load_name_offset(self.game)

    def at(self, club: int) -> Character:
        """Who manages the club with this number whenever it is the computer's."""
        return character(self._name_offset, club)

    def of(self, club: Club) -> Character | None:
        """None unless the computer manages the club now."""
        return self.at(club.number) if club.active and club.seat == Club.Seat.COMPUTER else None
