"""Sending and reading sealed bids."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256

from django.contrib.auth.models import User
from django.db.models import QuerySet

from auctions.models import Bids, Lot
from auctions.state import load_state
from clubs.models import Club
from clubs.seats import locked_for
from engine.market.lots import AnyLot, Bid
from engine.problems import Refused, refuse_errors
from leagues.documents import Data, from_data, to_data
from leagues.mail import queue_about
from leagues.models import Game
from leagues.sessions import require_open
from matches.closed_orders import BIDS, refuse_if_closed, why_closed
from matches.versions import store

PUBLISHED = "This session was undone after its bids were published, so its lots can't be changed."
LOTS_CHANGED = "The lots have changed since you began. Check each one, and then send again."


@dataclass(frozen=True, kw_only=True)
class Bidding:
    """The state of a club's bids in the open session's auction."""

    lots: int
    bids: int
    sent: bool  # With no bids, the manager has chosen to pass.
    closed: bool


def open_lots(game: Game) -> QuerySet[Lot]:
    return game.lots.filter(season=game.open_session.season, session=game.open_session.number)


def bids_are_published(game: Game) -> bool:
    """Whether the open session's auction has been run once, and undone."""
    return game.open_session.was_undone and open_lots(game).exists()


def bidding(club: Club) -> Bidding | None:
    """Return the state of the club's bids, or None if the open session has no auction."""
    lots = set(open_lots(club.game).values_list("number", flat=True))
    if not lots:
        return None
    last = latest_bids(club, club.game.open_session.season, club.game.open_session.number)
    return Bidding(
        lots=len(lots),
        bids=sum(bid.lot in lots for bid in read_bids(last)) if last else 0,
        sent=bool(last and last.sent_by_id == club.manager_id),
        closed=bool(why_closed(club, club.game.open_session.key, BIDS)),
    )


def digest_of_lots(on_sale: Iterable[AnyLot]) -> str:
    """A digest of the lots. It changes if the GM edits a lot, or an undo replaces one."""
    return sha256(json.dumps([to_data(lot) for lot in on_sale]).encode()).hexdigest()[:16]


def latest_bids(club: Club, season: int, session: int) -> Bids | None:
    return club.bids.filter(season=season, session=session).order_by("number").last()


def read_bids(version: Bids) -> list[Bid]:
    return from_data(list[Bid], version.data)


def latest_versions(game: Game) -> list[Bids]:
    """Each club's last version for the open session, in the order of the clubs' numbers."""
    versions = game.bids.filter(turn=game.turn).select_related("club")
    last = {each.club_id: each for each in versions.order_by("club__number", "number")}
    for version in last.values():
        version.club.game = game
    return list(last.values())


def bids_in_force(game: Game) -> dict[int, list[Bid]]:
    """Each club's latest bids, by club number. They are sealed, so never show them."""
    return {each.club.number: read_bids(each) for each in latest_versions(game)}


def send_bids(
    club: Club,
    season: int,
    session: int,
    bids: Sequence[Bid],
    *,
    by: User,
    arrived: datetime,
    replaces: int,
    catalogue: str | None = None,
) -> Bids:
    """Store a new version whole, or refuse it whole. No bids at all withdraws the earlier ones.

    `replaces` is the number of the version that the sender last saw, or 0, and `catalogue` is
    the digest of the lots that they saw. Sending the same bids again, as a double click does,
    returns the version that is already there.
    """
    game = club.game
    with locked_for(club, shared=True):
        require_open(game, season, session, arrived)
        state = load_state(game)
        if (season, session) != (state.season, state.session.number) or not state.lots:
            raise Refused(f"No auction is open for session {season}.{session}.")
        refuse_if_closed(club, (season, session), BIDS)
        if catalogue not in (None, digest_of_lots(state.lots)):
            raise Refused(LOTS_CHANGED)
        refuse_errors(game.rulebook.market.check_bids(state, club.number, bids))

        data = [to_data(bid) for bid in sorted(bids, key=lambda bid: bid.lot)]
        new = _unsaved(club, replaces + 1, data, by, arrived)
        last = latest_bids(club, season, session)
        if (version := store(new, last, game.open_session)) is new:
            subject = f"Bids received for {state.session.in_sentence}"
            queue_about(game, [by.pk], "bid_receipt", subject, version.pk)
        return version


def add_version(club: Club, number: int, data: list[Data], by: User | None, at: datetime) -> None:
    """Store a version of bids. The caller holds the exclusive game lock and has checked them."""
    _unsaved(club, number, data, by, at).save()


def _unsaved(club: Club, number: int, data: list[Data], by: User | None, at: datetime) -> Bids:
    game = club.game
    return Bids(
        game=game,
        turn=game.turn,
        club=club,
        season=game.open_session.season,
        session=game.open_session.number,
        number=number,
        data=data,
        sent_at=at,
        sent_by=by,
    )
