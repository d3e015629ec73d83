"""What the form holds before the manager touches it. It can always be sent as it is."""

from collections import Counter
from dataclasses import replace
from typing import Any, NamedTuple

from clubs.models import Club
from clubs.seats import before_this_tenure
from engine.game import AnyGame
from engine.problems import Problem
from engine.season.calendar import Fixture
from matches.orders import read_orders
from web.common.orders.notes import faults_side
from web.common.orders.rule_sets import FORM_RULES
from web.common.orders.values import Fields


class Remark(NamedTuple):
    """What the site did to a side. It is kept in hidden fields, so that it lasts until Send."""

    title: str
    text: str


Remarks = dict[int, Remark | None]  # By fixture.
PICKED = Remark("Picked for you.", "This side began as the computer’s choice.")


def changed(changes: list[str]) -> Remark | None:
    return Remark("Changed for this match.", " ".join(changes)) if changes else None


def put_remark(fields: Fields, remark: Remark | None) -> None:
    fields.put("remark", remark or ())


def read_remark(fields: Fields) -> Remark | None:
    parts = fields.all("remark")
    return Remark(*parts) if len(parts) == len(Remark._fields) else None


def starting_orders(club: Club, state: AnyGame, session: int, sent: Any) -> tuple[Any, Remarks]:
    """The orders `sent`, mended if need be, with the last line-ups for any other matches."""
    rulebook, rules = club.game.rulebook, FORM_RULES[club.game.rules]

    def errors(orders: Any) -> list[Problem]:
        problems = rulebook.check_orders(state, club.number, session, orders)
        return [problem for problem in problems if not problem.warning]

    fixtures = rules.picking_order(state, club.number, session)
    given = {f.number: sent.lineups[f.number] for f in fixtures if f.number in sent.lineups}
    orders, remarks = replace(sent, lineups=dict(given)), Remarks()
    broken = errors(orders) if sent != rulebook.Orders() else []
    last = _last_lineups(club, state, session) if len(given) < len(fixtures) else []
    used = Counter[int]()
    for fixture in fixtures:
        lineup = given.get(fixture.number)
        if lineup is None:
            lineup = _most_alike(club, fixture, last, used)
        elif not faults_side(broken, fixture.number):
            continue
        if lineup is None:
            lineup = rules.picked(state, club.number, fixture, orders)
            remarks[fixture.number] = PICKED if lineup.players else None
        else:
            lineup, changes = rules.fitted_lineup(state, club.number, fixture, lineup, orders)
            remarks[fixture.number] = changed(changes)
        orders.lineups[fixture.number] = lineup
    if broken:
        orders = rules.without(orders, errors(orders))
    return orders, remarks


def _last_lineups(club: Club, state: AnyGame, session: int) -> list[tuple[str, Any]]:
    """Each line-up of the club's last orders before this session, with its competition."""
    earlier = club.orders.exclude(season=state.season, session__gte=session)
    if club.game.seals_match_files:
        earlier = earlier.exclude(before_this_tenure(club, "sent_at"), season=state.season)
    version = (
        earlier.filter(season__lte=state.season).order_by("season", "session", "number").last()
    )
    if version is None:
        return []
    lineups = read_orders(club.game, version).lineups
    played = club.game.fixtures.filter(number__in=lineups).values_list("competition__key", "number")
    return [(competition, lineups[number]) for competition, number in played]


def _most_alike(
    club: Club, fixture: Fixture, last: list[tuple[str, Any]], used: Counter[int]
) -> Any:
    """One from the same competition if there is one, taking turns so that a rotation is kept."""
    rules = FORM_RULES[club.game.rules]
    choices = [
        (competition != fixture.competition, used[index], index, reusable)
        for index, (competition, lineup) in enumerate(last)
        if (reusable := rules.reusable(lineup, competition, fixture))
    ]
    if not choices:
        return None
    _, _, index, lineup = min(choices)
    used[index] += 1
    return lineup
