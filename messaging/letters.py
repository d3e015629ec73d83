"""Mail whose text is written when it is sent, so that a run or a save doesn't wait for that work.

A writer returns its template's context, or None if the mail is out of date.
"""

from collections.abc import Callable

from django.db.models import Q
from django.utils import timezone

from auctions.bids import latest_bids, open_lots, read_bids
from auctions.models import Bids
from auctions.team_sheets import orders_sheet, print_sheet
from engine.team_sheet.format import TeamSheet
from leagues.models import Game, Mail
from matches.models import Orders
from matches.order_summary import cautions_about
from matches.orders import latest_orders, read_orders
from matches.queries import involving, listed
from messaging.reminders import clubs_to_remind

Context = dict[str, object]


def reminder(mail: Mail) -> Context | None:
    game, session = mail.game, mail.game.open_session
    is_ticking = game.status == Game.Status.RUNNING and not session.is_closed(timezone.now())
    club = clubs_to_remind(game).filter(manager=mail.to).first()
    if session.pk != mail.about or not is_ticking or club is None:
        return None
    sent_some = latest_orders(club, *session.key) is not None
    return {"club": club, "sent_some": sent_some, **coming_session(game, involving(club))}


def receipt(mail: Mail) -> Context | None:
    """If several versions were sent quickly, only the last one gets a receipt."""
    version = Orders.objects.filter(pk=mail.about or 0).select_related("club").first()
    if version is None or version != latest_orders(version.club, version.season, version.session):
        return None
    orders = read_orders(mail.game, version)
    sheet = orders_sheet(version.club, version.season, version.session, orders, mail.to)
    cautions = cautions_about(version)
    return {"club": version.club, "version": version, "sheet": sheet, "cautions": cautions}


def bid_receipt(mail: Mail) -> Context | None:
    version = Bids.objects.filter(pk=mail.about or 0).select_related("club").first()
    if version is None or version != latest_bids(version.club, version.season, version.session):
        return None
    bids = TeamSheet(bids=tuple(read_bids(version)))
    sheet = print_sheet(version.club, version.season, version.session, bids)
    return {"club": version.club, "version": version, "sheet": sheet}


def coming_session(game: Game, own: Q) -> Context:
    session = game.open_session
    fixtures = game.fixtures.filter(own, season=session.season, session=session.number)
    return {"open": session, "fixtures": list(listed(fixtures)), "lots": open_lots(game).count()}


# `gamemaster` adds the writer of the report on a run.
WRITERS: dict[str, Callable[[Mail], Context | None]] = {
    "reminder": reminder,
    "receipt": receipt,
    "bid_receipt": bid_receipt,
}
