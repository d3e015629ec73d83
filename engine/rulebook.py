"""What shared code may ask of a rule set. Each has a module `rulebook` that fits this."""

from collections.abc import Mapping
from typing import Any, Protocol

from engine.corrections import Corrections
from engine.inputs import Inputs, Size
from engine.market.rules import Expected, Market
from engine.match.odds import Odds
from engine.match.reports import Report as MatchReport
from engine.problems import Problem
from engine.season.calendar import Ballot, Fixture
from engine.season.participation import Rates
from engine.season.shape import SizeLimits
from engine.settings import Range
from engine.sheets import Sheet
from engine.team.absence import AbsenceRule


class Rulebook(Protocol):
    @property
    def TITLE(self) -> str: ...

    @property
    def FULL_SIZE(self) -> Size:
        """The size that the rulebook describes."""

    @property
    def ODDS_RUNS(self) -> int:
        """How many of its matches can be played while a manager waits for odds."""

    @property
    def SIZE_LIMITS(self) -> SizeLimits: ...

    @property
    def FIXED_SETTINGS(self) -> frozenset[str]:
        """The paths of the settings that a GM can't change."""

    @property
    def market(self) -> Market: ...

    @property
    def corrections(self) -> Corrections: ...

    # The rule set's own dataclasses, for reading and writing them as JSON.

    @property
    def Settings(self) -> type[Any]: ...

    @property
    def Game(self) -> type[Any]: ...

    @property
    def Orders(self) -> type[Any]:
        """One club's orders for one session. `lineups` maps fixture numbers to line-ups."""

    @property
    def Match(self) -> type[Any]: ...

    @property
    def Report(self) -> type[Any]: ...

    def new_game(self, size: Size, seed: str, /) -> Any:
        """Computer clubs, with the first session open. Refuses a size that it can't fit."""

    def move_in(self, squads: Sheet, clubs: Sheet, season: int, seed: str, /) -> Any:
        """`new_game`, from an existing league's sheets. A refusal lists every bad row."""

    def setting_range(self, path: str, /) -> Range:
        """The least and most that `check_settings` allows of each number at a dotted path."""

    def check_settings(self, settings: Any, /) -> list[Problem]:
        """Why a season couldn't be played with them. Fields are dotted paths."""

    def check_orders(self, game: Any, club: int, session: int, orders: Any, /) -> list[Problem]:
        """Check orders for the open session or a later one of this season.

        Like `suggest_orders`, this may read only the squads of the club and its opponents in
        that session, only the club's own fixtures and, after preseason, only the clubs in those.
        Order pages load no more.
        """

    def suggest_orders(self, game: Any, club: int, session: int, /) -> Any:
        """Sensible, legal orders from public information, that spend nothing."""

    def trial_match(
        self, game: Any, club: int, fixture: Fixture, orders: Any, seen: Mapping[int, str], /
    ) -> Any:
        """The club's side against the players `seen` in their positions, or the strongest."""

    def absence_rule(self, settings: Any, /) -> AbsenceRule: ...

    def resolve(self, game: Any, inputs: Inputs[Any, Any], seed: str, /) -> Any:
        """Play the open session on a copy of the game, and return it with the next one open."""

    def outlook(self, game: Any, club: int, /) -> list[Expected]:
        """The income and costs that a club can count on, from now to the season's end."""

    def participation_rates(self, settings: Any, /) -> Rates: ...

    def ballot_prize(self, settings: Any, ballot: Ballot, /) -> int:
        """The k that the winner of an award by vote is paid."""

    def audit(self, game: Any, /) -> list[str]:
        """Each way in which the state breaks a limit that the rules guarantee."""

    def age_label(self, age: int, /) -> str: ...

    def check_match(self, match: Any, /) -> list[Problem]: ...

    def play_match(self, match: Any, seed: int, /) -> MatchReport: ...

    def odds(self, match: Any, runs: int, seed: int, /) -> Odds: ...
