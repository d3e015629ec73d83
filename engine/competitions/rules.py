"""What the GM's cups need from a rule set. Each has a module that fits this."""

from typing import Protocol, TypeVar

from engine.clubs import Currency
from engine.competitions.records import Finishes
from engine.game import AnyGame
from engine.season.calendar import Decider
from engine.season.match_load import MatchLimits

GameT = TypeVar("GameT", bound=AnyGame, contravariant=True)


class CupRules(MatchLimits[GameT], Protocol[GameT]):
    @property
    def DECIDERS(self) -> tuple[Decider, ...]:
        """The ways in which a level tie can be settled on the day."""

    @property
    def CURRENCIES(self) -> tuple[Currency, ...]:
        """What a prize can be paid in."""

    @property
    def TOPIC(self) -> str:
        """The heading for news of a draw."""

    def rulebook_cups(self, game: GameT, /) -> list[str]:
        """The keys of the cups that the rules hold themselves."""

    def finishes(self, game: GameT, /) -> Finishes:
        """How the rulebook's competitions ended. Call this after the season's last match."""

    def prepare_fixtures(self, game: GameT, seed: str, /) -> None:
        """Give new fixtures anything more that they need, such as referees."""
