"""All that a rule set gives the site, and how to find it for a game.

Each rule set is a Django app in `web`, with the same name as its package in `engine`. The app
registers its `RuleSet` when Django starts, so shared code never imports a rule set. Its
templates are in `templates/<rules>/`. Its own pages need addresses that no other rule set uses.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar, cast

from django.http import Http404, HttpResponse, QueryDict

from clubs.models import Club
from engine.bases import BaseLineup, BaseMatch, BaseOrders
from engine.game import AnyGame
from engine.match.reports import BaseAppearance, BaseReport, BaseSideReport, End
from engine.match.scouting import Seen
from engine.season import calendar
from engine.team.order_words import LabelledLines
from leagues.documents import Data
from leagues.models import Competition, Game
from matches.leaders.boards import Board
from matches.leaders.contestants import Contestant
from matches.models import Fixture
from web.common.abbreviations import Abbreviation
from web.common.orders.form_rules import FormRules
from web.common.requests import GameRequest
from web.common.side_form import SideForm

StateT = TypeVar("StateT", bound=AnyGame)
OrdersT = TypeVar("OrdersT", bound=BaseOrders)
LineupT = TypeVar("LineupT", bound=BaseLineup)
ReportT = TypeVar("ReportT", bound=BaseReport)
SideT = TypeVar("SideT", bound=BaseSideReport)
AppearanceT = TypeVar("AppearanceT", bound=BaseAppearance)

StateT_contra = TypeVar("StateT_contra", bound=AnyGame, contravariant=True)
ReportT_contra = TypeVar("ReportT_contra", bound=BaseReport, contravariant=True)
SideT_contra = TypeVar("SideT_contra", bound=BaseSideReport, contravariant=True)
AppearanceT_contra = TypeVar("AppearanceT_contra", bound=BaseAppearance, contravariant=True)


@dataclass(frozen=True)
class Chore:
    """One line of the to-do list on a manager's desk."""

    title: str
    text: str
    url: str
    badge: str = "To do"
    tone: str = "info"


class Staffroom(Protocol[StateT_contra]):
    """In both functions, `state` may hold no squad but the club's own."""

    def page(self, request: GameRequest, club: Club, state: StateT_contra, /) -> HttpResponse: ...

    def desk_chores(self, club: Club, state: StateT_contra, /) -> Iterator[Chore]:
        """What the staffroom adds to the to-do list on the manager's desk."""


class Guide(Protocol[StateT_contra]):
    CHAPTERS: dict[str, str]  # Each title, by the name of its template in `<rules>/guide/`.
    ABBREVIATIONS: tuple[Abbreviation, ...]

    def context(self, state: StateT_contra, /) -> Mapping[str, object]:
        """The tables and figures that the chapters show. `state` has no players or fixtures."""


class ReportParts(Protocol[ReportT_contra, SideT_contra, AppearanceT_contra]):
    FIGURE_ON_PITCH: str  # What the number from `figure` means, such as "rating".

    def figure(self, player: AppearanceT_contra, /) -> str:
        """The number that the drawing of the pitch shows for a player."""

    def shape(self, side: SideT_contra, /) -> str:
        """The side's formation, in a few words."""

    def analysis(self, report: ReportT_contra, file: Data | None, /) -> Mapping[str, object]:
        """More context for `<rules>/report.html`.

        `file` is the match file. It is None if it is sealed, or if an earlier engine played it.
        """


class ScoutingParts(Protocol[StateT_contra]):
    SEALED_ORDERS: str  # What a sealed match leaves out, such as "Hardness and GPPs".

    def facts(self, seen: Seen, /) -> LabelledLines:
        """How one side was set up."""

    def habits(self, seen: Sequence[Seen], /) -> list[str]:
        """Phrases that follow "they", about one side or more. An empty one is left out."""

    def tired(self, state: StateT_contra, club: int, /) -> LabelledLines:
        """Each player who may play but is not fresh."""


class WhatIfParts(Protocol[StateT_contra]):
    def side_form(
        self,
        data: QueryDict | None,
        match: BaseMatch,
        end: End,
        before: StateT_contra,
        fixture: calendar.Fixture,
        /,
    ) -> SideForm:
        """A form for one side of a played match. `before` is the game as its session began."""


class LeaderBoards(Protocol):
    def boards(self, settings: Data, everyone: Sequence[Contestant], /) -> list[Board]: ...


class RuleSet(Protocol[StateT, OrdersT, LineupT, ReportT, SideT, AppearanceT]):
    """Each part is a module of the rule set's app."""

    order_form: FormRules[StateT, OrdersT, LineupT]
    staffroom: Staffroom[StateT]
    guide: Guide[StateT]
    report: ReportParts[ReportT, SideT, AppearanceT]
    leaders: LeaderBoards
    scouting: ScoutingParts[StateT]
    what_if: WhatIfParts[StateT]

    def preview_context(self, fixture: Fixture) -> Mapping[str, object]:
        """More context for `<rules>/preview.html`."""
        return {}

    def seeded_line(self, cup: Competition) -> list[int]:
        """The numbers of the clubs left in a seeded cup, from the top of its bracket down."""
        return []

    def opening_page(self, game: Game) -> str | None:
        """The address of the open session's main choices, if they are not on the order form."""
        return None


# Shared code knows only the base types, so it must give a rule set nothing but what came from a
# game that is played by those rules.
AnyRuleSet = RuleSet[AnyGame, BaseOrders, BaseLineup, BaseReport, BaseSideReport, BaseAppearance]

_registry: dict[str, AnyRuleSet] = {}


def register(
    rules: str, rule_set: RuleSet[StateT, OrdersT, LineupT, ReportT, SideT, AppearanceT]
) -> None:
    _registry[rules] = cast(AnyRuleSet, rule_set)


def rule_set_of(game: Game) -> AnyRuleSet:
    return _registry[game.rules]


def require_rules(game: Game, rules: str) -> None:
    """For a page that only one rule set has."""
    if game.rules != rules:
        raise Http404(f"A game of {game.rulebook.TITLE} has no such page.")
