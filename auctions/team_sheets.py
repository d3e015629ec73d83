"""Printing, reading and sending a club's team sheet, which has its orders and its bids."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime

from django.contrib.auth.models import User
from django.db.models import Q

from auctions.bids import latest_bids, open_lots, read_bids, send_bids
from auctions.models import Bids
from auctions.state import read_lot
from clubs.models import Club
from engine.bases import BaseOrders
from engine.market.lots import Bid
from engine.problems import Refused, under
from engine.team_sheet import printing, reading
from engine.team_sheet.bids import sheet_lot
from engine.team_sheet.format import SheetContext, SheetMatch, TeamSheet
from engine.team_sheet.names import Names
from engine.team_sheet.reading import Reading
from leagues.lock import locked
from leagues.models import Game
from leagues.sessions import require_open
from matches.closed_orders import BIDS, why_closed
from matches.models import Orders
from matches.order_checks import PRESEASON_CHOICES
from matches.orders import latest_orders, read_orders, send_orders
from matches.permissions import order_role
from matches.queries import involving
from matches.starting_orders import starting_orders
from matches.state import load_for_orders
from players.models import Player


@dataclass(frozen=True)
class SentSheet:
    """A part is None if the sheet left it alone."""

    orders: Orders | None
    bids: Bids | None


def sheet_context(
    club: Club, season: int, session: int, orders: BaseOrders | None = None
) -> SheetContext:
    """It reads only names, so it works for any session. `orders` may name players who have left."""
    game, rules = club.game, club.game.rulebook.team_sheet
    fixtures = game.fixtures.filter(involving(club), season=season, session=session)
    met = [
        (fixture, fixture.away if fixture.home_id == club.pk else fixture.home)
        for fixture in fixtures.select_related("competition", "home", "away")
    ]
    # A draft may hold any number, even one that is too large for the database.
    named = [n for n in rules.players_in(orders) if 0 < n < 2**31] if orders else []
    playing = Q(club__in=[club, *(opponent for _, opponent in met)], status=Player.Status.PLAYER)
    squads: dict[int | None, dict[int, str]] = defaultdict(dict)
    everyone = {}
    for number, name, club_id, status in game.players.filter(
        playing | Q(number__in=named)
    ).values_list("number", "name", "club", "status"):
        everyone[number] = name
        if status == Player.Status.PLAYER:
            squads[club_id][number] = name

    def squad(of: Club, more: dict[int, str]) -> Names:
        return Names(squads[of.pk] | more, f"{of} has no player called", everyone)

    clubs = game.clubs.filter(Q(active=True) | Q(pk=club.pk)).values_list("number", "name")
    lots = game.lots.filter(season=season, session=session).order_by("number")
    if (season, session) > game.open_session.key:
        lots = lots.none()  # They are not on sale yet.
    return SheetContext(
        club=club.number,
        season=season,
        session=session,
        clubs=Names(dict(clubs), "There is no club called", are_clubs=True),
        squad=squad(club, dict(rules.STAND_INS)),
        matches=[
            SheetMatch(
                fixture=each.number,
                opponent=opponent.name,
                venue="neutral" if each.neutral else "home" if each.home_id == club.pk else "away",
                competition=each.competition.name,
                opponents=squad(opponent, {}),
            )
            for each, opponent in met
        ],
        lots=[sheet_lot(read_lot(row), game.rulebook.age_label) for row in lots],
    )


# Printing


def print_sheet(club: Club, season: int, session: int, sheet: TeamSheet) -> str:
    context = sheet_context(club, season, session, sheet.orders)
    return printing.print_sheet(club.game.rulebook.team_sheet, context, sheet)


def orders_sheet(
    club: Club, season: int, session: int, orders: BaseOrders, reader: User | None
) -> str:
    """Only the manager may read the preseason choices, even in orders that someone else sent."""
    if reader is None or club.manager_id != reader.pk:
        orders = without_choices(orders)
    return print_sheet(club, season, session, TeamSheet(orders=orders))


def without_choices(orders: BaseOrders) -> BaseOrders:
    blank = vars(type(orders)())
    return replace(orders, **{name: blank[name] for name in blank.keys() & {PRESEASON_CHOICES}})


def bids_to_change(club: Club, season: int, session: int) -> tuple[Bid, ...] | None:
    """The club's bids in force, or None if it can't bid in that session now."""
    game, key = club.game, (season, session)
    on_sale = set(open_lots(game).values_list("number", flat=True))
    if key != game.open_session.key or not on_sale or why_closed(club, key, BIDS):
        return None
    last = latest_bids(club, season, session)
    return tuple(bid for bid in read_bids(last) if bid.lot in on_sale) if last else ()


def current_sheet(club: Club, season: int, session: int) -> str:
    """The manager's sheet for a session to come, filled in as the order form would be."""
    state = load_for_orders(club.game, club, session, every_club=False)
    orders = starting_orders(club, state, session, _orders_in_force(club, season, session))[0]
    bids = bids_to_change(club, season, session)
    is_only_an_auction = bids is not None and orders == club.game.rulebook.Orders()
    sheet = TeamSheet(orders=None if is_only_an_auction else orders, bids=bids)
    return print_sheet(club, season, session, sheet)


def _orders_in_force(club: Club, season: int, session: int) -> BaseOrders:
    last = latest_orders(club, season, session)
    return read_orders(club.game, last) if last else club.game.rulebook.Orders()


# Reading and sending


def has_sheet_lines(game: Game, text: str) -> bool:
    return reading.has_sheet_lines(game.rulebook.team_sheet, text)


def read_sheet(
    club: Club, season: int, session: int, text: str, *, any_session: bool = False
) -> Reading:
    """Refuses what can't be read. The rules are checked only when it is sent."""
    context, sent = sheet_context(club, season, session), _orders_in_force(club, season, session)
    rules = club.game.rulebook.team_sheet
    return reading.read_sheet(rules, context, text, sent, any_session=any_session)


def send_sheet(
    club: Club,
    season: int,
    session: int,
    text: str,
    *,
    by: User,
    arrived: datetime,
    replaces: int,
) -> SentSheet:
    """Store a manager's orders and bids together, or refuse them by line and store neither.

    `replaces` is the number of the version of the orders that the sender last saw, or 0. Bids
    replace whichever are in force.
    """
    with locked(club.game, shared=True):
        _require_manager(club, season, session, by, arrived)
        read = read_sheet(club, season, session, text)
        return send_reading(club, season, session, read, by=by, arrived=arrived, replaces=replaces)


def send_reading(
    club: Club,
    season: int,
    session: int,
    read: Reading,
    *,
    by: User,
    arrived: datetime,
    replaces: int,
) -> SentSheet:
    """`send_sheet`, for a sheet that has been read."""
    orders = bids = None
    refusals: list[Refused] = []
    with locked(club.game, shared=True):
        _require_manager(club, season, session, by, arrived)
        if read.sheet.orders is not None:
            with _collecting(refusals, read):
                orders = send_orders(
                    *(club, season, session, read.sheet.orders),
                    by=by,
                    arrived=arrived,
                    replaces=replaces,
                    carried="" if PRESEASON_CHOICES in read.sources else PRESEASON_CHOICES,
                )
        if read.sheet.bids is not None:
            with _collecting(refusals, read, "bids"):
                bids = _replace_bids(club, season, session, read.sheet.bids, by, arrived)
        if refusals:
            raise Refused(*(problem for refusal in refusals for problem in refusal.problems))
    return SentSheet(orders, bids)


def _require_manager(club: Club, season: int, session: int, by: User, arrived: datetime) -> None:
    require_open(club.game, season, session, arrived)
    club.refresh_from_db(fields=["manager", "active"])
    if order_role(club, by, season, session) != "manager":
        raise Refused(f"Only its manager may send a whole team sheet for {club}.")


def _replace_bids(
    club: Club, season: int, session: int, bids: Sequence[Bid], by: User, arrived: datetime
) -> Bids | None:
    last = latest_bids(club, season, session)
    is_unchanged = list(bids) == (read_bids(last) if last else [])
    if is_unchanged and bids_to_change(club, season, session) is None:
        return None  # Such as "Bids: none" in a session that has no auction.
    replaces = last.number if last else 0
    return send_bids(club, season, session, bids, by=by, arrived=arrived, replaces=replaces)


@contextmanager
def _collecting(refusals: list[Refused], read: Reading, part: str = "") -> Iterator[None]:
    """Keep the rules' refusal, by line. A special one, such as `NewerVersion`, is let through."""
    try:
        yield
    except Refused as refusal:
        if type(refusal) is not Refused:
            raise
        problems = under(part, refusal.problems) if part else refusal.problems
        refusals.append(Refused(*read.by_line(problems)))
