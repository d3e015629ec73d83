"""Orders and drafts follow a match that the GM has moved or turned round.

The caller holds the game's lock. Nothing here returns or refuses anything, so the GM can't learn
what a club has sent.
"""

from dataclasses import replace

from clubs.models import Club
from engine.bases import BaseLineup, BaseOrders
from engine.game import AnyGame
from engine.season.calendar import Fixture
from leagues.documents import to_data
from matches.drafts import MOVED_IN, match_prefix, save_draft
from matches.models import Orders
from matches.orders import latest_orders, read_orders


def follow_venue(club: Club, state: AnyGame, was: Fixture, now: Fixture) -> None:
    """Give the club's line-up the home advantage, or take it away."""
    game, version = club.game, latest_orders(club, now.season, now.session)
    if version is None or now.number not in (orders := read_orders(game, version)).lineups:
        return

    def at(fixture: Fixture, side: BaseLineup) -> BaseLineup:
        return game.rulebook.lineup_for_venue(state, club.number, fixture, side)

    sent = orders.lineups[now.number]
    if (lineup := at(now, sent)) == sent:
        return
    # A swap that is taken back brings back the manager's own use of the home advantage.
    own = club.orders.filter(season=now.season, session=now.session, sent_by=version.sent_by_id)
    for earlier in own.order_by("number"):
        side = read_orders(game, earlier).lineups.get(now.number)
        if side and at(now, side) == side and at(was, side) == sent:
            lineup = side
    _adjust(version, replace(orders, lineups={**orders.lineups, now.number: lineup}))


def follow_session(club: Club, state: AnyGame, was: Fixture, now: Fixture) -> None:
    """Take the club's line-up out of one session's orders and drafts, and put it in the other's."""
    _move_drafts(club, was, now)
    game, source = club.game, latest_orders(club, was.season, was.session)
    if source is None or was.number not in (orders := read_orders(game, source)).lineups:
        return
    moved = {now.number: orders.lineups[was.number]}
    _leave(club, state, source, orders, was.number)
    if target := latest_orders(club, now.season, now.session):
        orders = read_orders(game, target)
        if target.sent_by_id != source.sent_by_id:
            target.sent_by = None  # Neither sender may read what the other sent.
        _adjust(target, replace(orders, lineups={**orders.lineups, **moved}))
    else:
        club.orders.create(
            season=now.season,
            session=now.session,
            number=1,
            data=to_data(replace(game.rulebook.Orders(), lineups=moved)),
            sent_at=source.sent_at,
            origin=Orders.Origin.CARRIED,
        )


def _leave(club: Club, state: AnyGame, version: Orders, orders: BaseOrders, fixture: int) -> None:
    rules = club.game.rulebook
    left = {number: each for number, each in orders.lineups.items() if number != fixture}
    if not left and version.is_carried:
        club.orders.filter(season=version.season, session=version.session).delete()
        return
    if not left and club.manager_id and not rules.absence_rule(state.settings).nmr_per_match:
        # That one line-up kept the club from an NMR, and left its other sides to the site.
        left = dict(rules.suggest_orders(state, club.number, version.session).lineups)
    _adjust(version, replace(orders, lineups=left))


def _adjust(version: Orders, orders: BaseOrders) -> None:
    """Add a version with the same sender and time, so that it isn't taken for newly sent orders."""
    version.club.orders.create(
        season=version.season,
        session=version.session,
        number=version.number + 1,
        data=to_data(orders),
        sent_at=version.sent_at,
        sent_by_id=version.sent_by_id,
        known_fixtures=version.known_fixtures,
        origin=Orders.Origin.CARRIED if version.is_carried else Orders.Origin.ADJUSTED,
    )


def _move_drafts(club: Club, was: Fixture, now: Fixture) -> None:
    prefix, match = match_prefix(now.number), str(now.number)
    for draft in club.drafts.filter(season=was.season, session=was.session):
        if match not in draft.values.get("match", ()):
            continue
        moved = {name: each for name, each in draft.values.items() if name.startswith(prefix)}
        left = {name: each for name, each in draft.values.items() if name not in moved}
        left["match"] = [each for each in left["match"] if each != match]
        if MOVED_IN in left and not left["match"]:
            draft.delete()
        else:
            save_draft(club, draft.user, was.season, was.session, left)
        target = club.drafts.filter(user=draft.user, season=now.season, session=now.session).first()
        values = target.values if target else {MOVED_IN: ["on"]}
        values |= moved | {"match": [*values.get("match", ()), match]}
        save_draft(club, draft.user, now.season, now.session, values)
