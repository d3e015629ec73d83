"""What the review page, the receipt and its mail say of orders that may not be played as sent."""

from collections.abc import Iterable

from clubs.models import Club
from engine.game import AnyGame
from engine.problems import Problem
from matches.absence import notices_for
from matches.models import Orders
from matches.order_checks import check_orders
from matches.orders import read_orders
from matches.state import load_for_orders
from web.common.orders.notes import is_under, labelled
from web.common.orders.rule_sets import FORM_RULES
from web.desk.orders.drawing import heading
from web.desk.orders.order_form import CARRIED

Cautions = list[tuple[str, list[str]]]  # Sentences, under the match that they are about.
WHOLE_SESSION = "For the session"


def cautions(club: Club, state: AnyGame, session: int, problems: Iterable[Problem]) -> Cautions:
    rows = FORM_RULES[club.game.rules].ROW_LABELS
    titles = {
        f"lineups.{fixture.number}": str(heading(state, club.number, fixture))
        for fixture in state.fixtures_in(session, club.number)
    }
    found: dict[str, list[str]] = {path: [] for path in (*titles, "")}
    for problem in dict.fromkeys(problems):
        path = next((path for path in titles if is_under(problem.field, path)), "")
        # The run passes over a line-up for a match that has been called off.
        if path or not problem.field.startswith(("lineups.", CARRIED)):
            found[path].append(labelled(problem.field, problem.message, rows))
    if undrawn := undrawn_warning(club, state, session):
        found[""].append(undrawn)
    return [(titles.get(path, WHOLE_SESSION), texts) for path, texts in found.items() if texts]


def undrawn_warning(club: Club, state: AnyGame, session: int) -> str:
    """A manager who has given notice of absence gets no NMR, and so needs no warning."""
    warning = FORM_RULES[club.game.rules].undrawn_warning(state, club.number, session)
    if warning and notices_for(club.game, state.season, session).filter(club=club).exists():
        return ""
    return warning


def cautions_about(version: Orders) -> Cautions:
    """As things stand now. There are none once its session has been played."""
    club, session = version.club, version.session
    open_session = club.game.open_session
    if version.season != open_session.season or session < open_session.number:
        return []
    state = load_for_orders(club.game, club, session, every_club=False)
    problems = check_orders(club, state, session, read_orders(club.game, version))
    return cautions(club, state, session, problems)
