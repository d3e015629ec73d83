"""What each mail says. Some are written only as they are sent, so that the run has no such work.

A writer returns its template's context, or None if the mail has been overtaken.
"""

from collections.abc import Callable
from typing import Any

from django.db.models import Q
from django.utils import timezone

from auctions.bids import latest_bids, open_lots, read_bids
from auctions.catalogue import read_lot
from auctions.models import Bids
from engine.team.absence import MISSING_ORDERS
from gamemaster.models import Run
from leagues.models import Game, Mail
from matches.listings import involving, listed
from matches.models import Orders
from matches.orders import latest_orders, read_orders
from matches.standings import tables
from messaging.reminders import clubs_to_remind
from web.common.orders.cautions import cautions_about
from web.common.orders.summary import summarise

Context = dict[str, Any]


def report(mail: Mail) -> Context | None:
    """Overtaken by an undo, or by the manager's leaving: the club's notices are private."""
    game = mail.game
    run = Run.objects.filter(pk=mail.about or 0).select_related("session").defer("state_before")
    found, club = run.first(), game.clubs.filter(manager=mail.to).first()
    if found is None or club is None:
        return None
    if not club.tenures.filter(last_turn=None, first_turn__lte=found.turn).exists():
        return None
    session = found.session
    results = list(listed(game.fixtures.filter(involving(club), match__turn=found.turn)))
    in_use = Q(kind="division") | Q(pk__in=[fixture.competition_id for fixture in results])
    competitions = game.competitions.filter(in_use, season=session.season)
    notices = game.notices.filter(
        turn=found.turn, in_run=True, club=club.number, audience__in=("club", "public")
    )
    return {
        "club": club,
        "session": session,
        "results": results,
        "tables": [
            (table, row)
            for table in tables(competitions, found.turn)
            for row in table.rows
            if row.club_id == club.pk and row.played
        ],
        "missed": [notice for notice in notices if notice.topic == MISSING_ORDERS],
        "notices": sorted(
            (notice for notice in notices if notice.topic != MISSING_ORDERS),
            key=lambda notice: notice.topic,
        ),
        **_coming(game, involving(club)),
    }


def reminder(mail: Mail) -> Context | None:
    game, session = mail.game, mail.game.open_session
    is_ticking = game.status == Game.Status.RUNNING and not session.is_closed(timezone.now())
    club = clubs_to_remind(game).filter(manager=mail.to).first()
    if session.pk != mail.about or not is_ticking or club is None:
        return None
    sent_some = latest_orders(club, *session.key) is not None
    return {"club": club, "sent_some": sent_some, **_coming(game, involving(club))}


def receipt(mail: Mail) -> Context | None:
    """Of several versions sent in a hurry, only the last gets one."""
    version = Orders.objects.filter(pk=mail.about or 0).select_related("club").first()
    if version is None or version != latest_orders(version.club, version.season, version.session):
        return None
    sections = summarise(mail.game, read_orders(mail.game, version))
    cautions = cautions_about(version)
    return {"club": version.club, "version": version, "sections": sections, "cautions": cautions}


def bid_receipt(mail: Mail) -> Context | None:
    version = Bids.objects.filter(pk=mail.about or 0).select_related("club").first()
    if version is None or version != latest_bids(version.club, version.season, version.session):
        return None
    rows = mail.game.lots.filter(season=version.season, session=version.session)
    bids = {bid.lot: bid for bid in read_bids(version)}
    lines = [(lot, bids[lot.number]) for lot in map(read_lot, rows) if lot.number in bids]
    return {"club": version.club, "version": version, "lines": lines}


def _coming(game: Game, own: Q) -> Context:
    session = game.open_session
    fixtures = game.fixtures.filter(own, season=session.season, session=session.number)
    return {"open": session, "fixtures": list(listed(fixtures)), "lots": open_lots(game).count()}


WRITERS: dict[str, Callable[[Mail], Context | None]] = {
    "report": report,
    "reminder": reminder,
    "receipt": receipt,
    "bid_receipt": bid_receipt,
}
