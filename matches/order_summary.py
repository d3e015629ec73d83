"""Cautions about orders, for the review page, the receipt and its mail."""

from collections.abc import Iterable
from dataclasses import dataclass

from clubs.models import Club
from engine.game import AnyGame
from engine.problems import Problem
from engine.season.calendar import Fixture
from leagues.models import Game
from matches.models import Orders
from matches.order_checks import PRESEASON_CHOICES, check_orders, is_under
from matches.orders import read_orders
from matches.state import load_for_orders

Cautions = list[tuple[str, list[str]]]  # Sentences, grouped by the match that they are about.
WHOLE_SESSION = "For the session"


@dataclass(frozen=True, kw_only=True)
class MatchHeading:
    """A fixture as one of its clubs sees it."""

    fixture: Fixture
    competition: str
    opponent: str
    venue: str

    def __str__(self) -> str:
        return f"{self.competition} v {self.opponent}"


def match_heading(state: AnyGame, club: int, fixture: Fixture) -> MatchHeading:
    return MatchHeading(
        fixture=fixture,
        competition=state.competition(fixture.competition).name,
        opponent=state.clubs[fixture.opponent(club)].name,
        venue="Neutral" if fixture.neutral else "Home" if fixture.home == club else "Away",
    )


def with_row_label(game: Game, field: str, message: str) -> str:
    """Put "Comment 2: " or the like before a message that is shown away from its row."""
    labels = game.rulebook.order_words.ROW_LABELS
    match field.split("."):
        case ["lineups", _, kind, index, *_] if kind in labels:
            return f"{labels[kind]} {int(index) + 1}: {message}"
    return message


def cautions(club: Club, state: AnyGame, session: int, problems: Iterable[Problem]) -> Cautions:
    """The reasons why the orders may not be played as they were sent."""
    titles = {
        f"lineups.{fixture.number}": str(match_heading(state, club.number, fixture))
        for fixture in state.fixtures_in(session, club.number)
    }
    found: dict[str, list[str]] = {path: [] for path in (*titles, "")}
    for problem in dict.fromkeys(problems):
        path = next((path for path in titles if is_under(problem.field, path)), "")
        # The run ignores a line-up for a match that has been called off.
        if path or not problem.field.startswith(("lineups.", PRESEASON_CHOICES)):
            found[path].append(with_row_label(club.game, problem.field, problem.message))
    return [(titles.get(path, WHOLE_SESSION), texts) for path, texts in found.items() if texts]


def cautions_about(version: Orders) -> Cautions:
    """Check sent orders against today's game. A session that has been played has no cautions."""
    club, session = version.club, version.session
    open_session = club.game.open_session
    if version.season != open_session.season or session < open_session.number:
        return []
    state = load_for_orders(club.game, club, session, every_club=False)
    problems = check_orders(club, state, session, read_orders(club.game, version))
    return cautions(club, state, session, problems)
