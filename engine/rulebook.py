"""The protocol for a rule set. Each rule set has a module `rulebook` that fits it."""

from collections.abc import Mapping, Sequence
from typing import Protocol, TypeVar

from engine.analysis.forecasting import Forecasting
from engine.bases import BaseLineup, BaseMatch, BaseOrders, BaseSettings
from engine.clubs import AnyClub, BasePlayer
from engine.competitions.rules import CupRules
from engine.corrections import Corrections
from engine.game import AnyGame
from engine.inputs import Inputs, Size
from engine.journal import Entry
from engine.league_records import LeagueRecords
from engine.market.rules import Expected, Market
from engine.match.odds import Odds
from engine.match.reports import BaseReport
from engine.match.scouting import Scouting
from engine.problems import Problem
from engine.results.consequences import Consequences
from engine.rolls import Rolls
from engine.season.calendar import Ballot, Fixture, ScheduledCompetition
from engine.season.participation import Rates
from engine.season.shape import SizeLimits
from engine.spreadsheets import Cells, Row
from engine.team.absence import AbsenceRule
from engine.team.order_words import OrderWords
from engine.team.starting import StartingRules
from engine.team_sheet.format import SheetFormat

GameT = TypeVar("GameT", bound=AnyGame)
OrdersT = TypeVar("OrdersT", bound=BaseOrders)
LineupT = TypeVar("LineupT", bound=BaseLineup)
SettingsT = TypeVar("SettingsT", bound=BaseSettings)
MatchT = TypeVar("MatchT", bound=BaseMatch)
ClubT = TypeVar("ClubT", bound=AnyClub, contravariant=True)
PlayerT = TypeVar("PlayerT", bound=BasePlayer, contravariant=True)


class Rulebook(Protocol[GameT, ClubT, PlayerT, OrdersT, LineupT, SettingsT, MatchT]):
    @property
    def TITLE(self) -> str: ...

    @property
    def FULL_SIZE(self) -> Size:
        """The size that the rulebook describes."""

    @property
    def ODDS_RUNS(self) -> int:
        """How many runs of a match can be played while a manager waits for the odds."""

    @property
    def SIZE_LIMITS(self) -> SizeLimits: ...

    @property
    def MAX_MATCHES(self) -> int:
        """The most matches that a club can play in one session, apart from friendlies."""

    @property
    def POSITIONS(self) -> tuple[str, ...]:
        """The positions that a player can have, in squad order. The goalkeeper's is first."""

    @property
    def WOODEN_SPOONS(self) -> frozenset[str]:
        """The titles that go to a club for finishing last. They don't count as honours."""

    @property
    def market(self) -> Market[GameT, PlayerT, SettingsT]: ...

    @property
    def corrections(self) -> Corrections[GameT, ClubT, PlayerT]: ...

    @property
    def consequences(self) -> Consequences[GameT]: ...

    @property
    def forecasting(self) -> Forecasting[GameT]: ...

    @property
    def own_cups(self) -> CupRules[GameT]: ...

    @property
    def order_words(self) -> OrderWords: ...

    @property
    def starting(self) -> StartingRules[GameT, OrdersT, LineupT]: ...

    @property
    def team_sheet(self) -> SheetFormat[OrdersT]: ...

    @property
    def scouting(self) -> Scouting[GameT, OrdersT, MatchT]: ...

    # The rule set's own dataclasses, for reading and writing them as JSON.

    @property
    def Settings(self) -> type[SettingsT]: ...

    @property
    def Game(self) -> type[GameT]: ...

    @property
    def Club(self) -> type[AnyClub]: ...

    @property
    def Player(self) -> type[BasePlayer]: ...

    @property
    def Orders(self) -> type[OrdersT]:
        """One club's orders for one session. `lineups` maps fixture numbers to line-ups."""

    @property
    def Lineup(self) -> type[BaseLineup]: ...

    @property
    def Match(self) -> type[MatchT]: ...

    @property
    def Report(self) -> type[BaseReport]: ...

    def new_game(self, size: Size, seed: str, settings: SettingsT | None = None, /) -> GameT:
        """A game of computer clubs, with its first session open.

        Refuses a size that is not allowed.
        """

    def move_in(
        self, records: LeagueRecords, seed: str, settings: SettingsT | None = None, /
    ) -> GameT:
        """Like `new_game`, but from an existing league's sheets. A refusal lists every bad row."""

    def read_player(self, game: GameT, row: Row, /) -> BasePlayer:
        """A new player with no club, from a row of the squads sheet. The row gets any faults."""

    def sheet_rows(self, game: GameT, /) -> tuple[list[Cells], list[Cells]]:
        """Rows for a squads sheet and a clubs sheet, which move in as this game. All is public."""

    def change_rules(
        self, game: GameT, settings: SettingsT, ledger: Sequence[Entry], seed: str, /
    ) -> None:
        """Give new settings to a game whose first session is unplayed, and rework what follows.

        `ledger` has every entry so far. All of the season's tables are published again. The
        caller audits the result, since figures that people gave may be outside new limits.
        """

    def roll_match(self, rolls: Rolls, number: int, match: MatchT, seed: str, /) -> MatchT:
        """The match with the dice that a run with this seed gives it, after these undone runs."""

    def recover_lineups(
        self, match: MatchT, home: Mapping[str, int], away: Mapping[str, int], /
    ) -> tuple[BaseLineup, BaseLineup]:
        """The line-ups behind a match's file, given each side's players' numbers by name."""

    def check_settings(self, settings: SettingsT, /) -> list[Problem]:
        """Why a season couldn't be played with them. Fields are dotted paths."""

    def match_points(self, settings: SettingsT, /) -> tuple[int, int]:
        """The points in a table for a win and for a draw."""

    def check_orders(
        self, game: GameT, club: int, session: int, orders: OrdersT, /
    ) -> list[Problem]:
        """Check orders for the open session or a later one of this season.

        Like `suggest_orders`, this may read only the squads of the club and its opponents in
        that session, only the club's own fixtures and, after preseason, only the clubs in those.
        Order pages load no more.
        """

    def suggest_orders(self, game: GameT, club: int, session: int, /) -> OrdersT:
        """Sensible, legal orders that use only public information and spend nothing."""

    def lineup_for_venue(
        self, game: GameT, club: int, fixture: Fixture, lineup: BaseLineup, /
    ) -> BaseLineup:
        """A line-up that was sent before the match's venue was swapped, fitted to the new one."""

    def undrawn_competitions(
        self, game: GameT, club: int, session: int, /
    ) -> list[ScheduledCompetition]:
        """The competition of each match that is not drawn yet, but that the club may have then."""

    def absence_rule(self, settings: SettingsT, /) -> AbsenceRule: ...

    def resolve(self, game: GameT, inputs: Inputs[OrdersT, SettingsT], seed: str, /) -> GameT:
        """Play the open session on a copy of the game, and return it with the next one open."""

    def outlook(self, game: GameT, club: int, /) -> list[Expected]:
        """The income and costs that a club can count on, from now to the season's end."""

    def participation_rates(self, settings: SettingsT, /) -> Rates: ...

    def ballot_prize(self, settings: SettingsT, ballot: Ballot, /) -> int:
        """The prize, in k, for the winner of a ballot."""

    def audit(self, game: GameT, /) -> list[str]:
        """Each way in which the state breaks a limit that the rules guarantee."""

    def age_label(self, age: int, /) -> str: ...

    def check_match(self, match: MatchT, /) -> list[Problem]: ...

    def play_match(self, match: MatchT, seed: int, /) -> BaseReport: ...

    def odds(self, match: MatchT, runs: int, seed: int, /) -> Odds: ...


# The rulebook of a game that was read from the database. Shared code knows only the base types, so
# it must pass a rulebook only objects that came from that same game.
AnyRulebook = Rulebook[
    AnyGame, AnyClub, BasePlayer, BaseOrders, BaseLineup, BaseSettings, BaseMatch
]
