"""What a rule set gives the projections."""

from typing import Protocol, TypeVar

from engine.analysis.races import Race
from engine.analysis.ratings import Model
from engine.game import AnyGame

GameT = TypeVar("GameT", bound=AnyGame, contravariant=True)


class Forecasting(Protocol[GameT]):
    """Each rule set has a module `season.forecasting` that fits this protocol."""

    @property
    def MODEL(self) -> Model: ...

    @property
    def REPLAYS_PER_CLUB(self) -> int:
        """How many runs of a session's matches can be afforded for each club in the game."""

    def races(self, game: GameT, /) -> list[Race]:
        """One for each division."""
