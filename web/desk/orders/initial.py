"""The orders that the form starts with. The manager can always send them unchanged."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from clubs.models import Club
from clubs.seats import before_this_tenure
from engine.bases import BaseLineup, BaseOrders
from engine.game import AnyGame
from engine.problems import Problem
from engine.season.calendar import Fixture
from matches.order_checks import has_lineup_error
from matches.orders import read_orders
from web.common.orders.form_data import Fields
from web.common.rule_sets import rule_set_of


class SideRemark(NamedTuple):
    """What the site did to a side. It is kept in hidden fields, so that it lasts until Send."""

    title: str
    text: str


SideRemarks = dict[int, SideRemark | None]  # By fixture.
PICKED = SideRemark("Picked for you.", "This side began as the computer’s choice.")


def changed(changes: list[str]) -> SideRemark | None:
    return SideRemark("Changed for this match.", " ".join(changes)) if changes else None


def put_remark(fields: Fields, remark: SideRemark | None) -> None:
    fields.put("remark", remark or ())


def read_remark(fields: Fields) -> SideRemark | None:
    parts = fields.all("remark")
    return SideRemark(*parts) if len(parts) == len(SideRemark._fields) else None


def starting_orders(
    club: Club, state: AnyGame, session: int, sent: BaseOrders
) -> tuple[BaseOrders, SideRemarks]:
    """The orders `sent`, mended if need be, with the last line-ups for any other matches."""
    rulebook, rules = club.game.rulebook, rule_set_of(club.game).order_form

    def errors(orders: BaseOrders) -> list[Problem]:
        problems = rulebook.check_orders(state, club.number, session, orders)
        return [problem for problem in problems if not problem.warning]

    fixtures = rules.picking_order(state, club.number, session)
    given = {f.number: sent.lineups[f.number] for f in fixtures if f.number in sent.lineups}
    orders, remarks = replace(sent, lineups=given), SideRemarks()
    broken = errors(orders) if sent != rulebook.Orders() else []
    last = _last_lineups(club, state, session) if len(given) < len(fixtures) else []
    used = Counter[int]()
    for fixture in fixtures:
        lineup = given.get(fixture.number)
        if lineup is None:
            lineup = _most_alike(club, fixture, last, used)
        elif not has_lineup_error(broken, fixture.number):
            continue
        if lineup is None:
            lineup = rules.picked(state, club.number, fixture, orders)
            remarks[fixture.number] = PICKED if lineup else None
        else:
            lineup, changes = rules.fitted_lineup(state, club.number, fixture, lineup, orders)
            remarks[fixture.number] = changed(changes)
        orders = replace(
            orders, lineups={**orders.lineups, fixture.number: lineup or rules.Lineup()}
        )
    if broken:
        orders = rules.without_errors(orders, errors(orders))
    return orders, remarks


def _last_lineups(club: Club, state: AnyGame, session: int) -> list[tuple[str, BaseLineup]]:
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
    club: Club, fixture: Fixture, last: list[tuple[str, BaseLineup]], used: Counter[int]
) -> BaseLineup | None:
    """Choose an earlier line-up for the match, from the same competition if there is one.

    The least used comes first, so that a manager who rotates two sides gets both again.
    """
    rules = rule_set_of(club.game).order_form
    choices = {
        index: reusable
        for index, (competition, lineup) in enumerate(last)
        if (reusable := rules.reusable(lineup, competition, fixture))
    }
    if not choices:
        return None
    best = min(choices, key=lambda index: (last[index][0] != fixture.competition, used[index]))
    used[best] += 1
    return choices[best]
