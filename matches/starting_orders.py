"""The orders that a form or a team sheet starts with. They can always be sent unchanged."""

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


class SideRemark(NamedTuple):
    """What the site did to a side."""

    title: str
    text: str


SideRemarks = dict[int, SideRemark | None]  # By fixture.
PICKED = SideRemark("Picked for you.", "This side began as the computer’s choice.")


def changed(changes: list[str]) -> SideRemark | None:
    return SideRemark("Changed for this match.", " ".join(changes)) if changes else None


def starting_orders(
    club: Club, state: AnyGame, session: int, sent: BaseOrders, *, afresh: bool = False
) -> tuple[BaseOrders, SideRemarks]:
    """The orders `sent`, mended if need be, with the last line-ups for any other matches.

    `afresh` has the computer plan every side instead, if none has been sent.
    """
    rulebook, rules = club.game.rulebook, club.game.rulebook.starting

    def errors(orders: BaseOrders) -> list[Problem]:
        problems = rulebook.check_orders(state, club.number, session, orders)
        return [problem for problem in problems if not problem.warning]

    fixtures = rules.picking_order(state, club.number, session)
    given = {f.number: sent.lineups[f.number] for f in fixtures if f.number in sent.lineups}
    remarks = SideRemarks()
    if afresh and not given:
        given = rules.planned(state, club.number, session)
        remarks |= dict.fromkeys(given, PICKED)
    orders = replace(sent, lineups=given)
    broken = errors(orders) if given or sent != rulebook.Orders() else []
    last = _last_lineups(club, state, session) if len(given) < len(fixtures) and not afresh else []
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
            orders, lineups={**orders.lineups, fixture.number: lineup or rulebook.Lineup()}
        )
    if broken:
        orders = rules.without_errors(orders, errors(orders))
    return orders, remarks


def leaves_sides_to_computer(club: Club) -> bool:
    """The same side tires, so someone who only presses Continue needs a fresh one each session."""
    tenures = club.tenures.filter(last_turn=None, leaves_sides_to_computer=True)
    return club.game.is_solo and tenures.exists()


def note_who_picked(club: Club, state: AnyGame, session: int, sent: BaseOrders) -> None:
    """Record whether a solo player sent the computer's sides, apart from what they spend."""
    rules, fixtures = club.game.rulebook.starting, state.fixtures_in(session, club.number)

    def sides(orders: BaseOrders) -> list[BaseLineup | None]:
        played = (each for each in fixtures if each.number in orders.lineups)
        return [rules.reusable(orders.lineups[f.number], f.competition, f) for f in played]

    if fixtures:
        picked, _ = starting_orders(club, state, session, type(sent)(), afresh=True)
        is_same = sides(sent) == sides(picked)
        club.tenures.filter(last_turn=None).update(leaves_sides_to_computer=is_same)


def with_other_sides(
    club: Club,
    state: AnyGame,
    session: int,
    orders: BaseOrders,
    sides: list[tuple[str, BaseLineup]],
) -> tuple[BaseOrders, SideRemarks]:
    """Fit the sides of another session's sheet, each with its competition's name, to this one."""
    rules, keys = club.game.rulebook.starting, {c.name: c.key for c in state.competitions}
    last = [(keys.get(competition, ""), lineup) for competition, lineup in sides]
    remarks, used = SideRemarks(), Counter[int]()
    for fixture in rules.picking_order(state, club.number, session):
        if side := _most_alike(club, fixture, last, used, with_spending=True):
            lineup, changes = rules.fitted_lineup(state, club.number, fixture, side, orders)
            remarks[fixture.number] = changed(changes)
            orders = replace(orders, lineups={**orders.lineups, fixture.number: lineup})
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
    club: Club,
    fixture: Fixture,
    last: list[tuple[str, BaseLineup]],
    used: Counter[int],
    *,
    with_spending: bool = False,
) -> BaseLineup | None:
    """Choose an earlier line-up for the match, from the same competition if there is one.

    The least used comes first, so that a manager who rotates two sides gets both again. With
    `with_spending`, a line-up keeps its spending in the first match that it is chosen for.
    """
    rules = club.game.rulebook.starting
    choices = {
        index: reusable
        for index, (competition, lineup) in enumerate(last)
        if (reusable := rules.reusable(lineup, competition, fixture))
    }
    if not choices:
        return None
    best = min(choices, key=lambda index: (last[index][0] != fixture.competition, used[index]))
    used[best] += 1
    return last[best][1] if with_spending and used[best] == 1 else choices[best]
