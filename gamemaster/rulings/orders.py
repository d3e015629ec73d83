"""Orders that the GM enters for a club, whoever runs it."""

from collections.abc import Callable

from django.contrib.auth.models import User

from clubs.models import Club
from engine.game import AnyGame
from engine.problems import Refused
from engine.words import session_name
from gamemaster.rulings.record import record_ruling
from leagues.documents import Data
from leagues.lock import locked
from leagues.models import Game
from matches.closed_orders import refuse_if_closed
from matches.models import Orders
from matches.orders import latest_orders
from matches.queries import involving

ORDERS = "orders"


def enter_orders(club: Club, send: Callable[[], Orders], reason: str, by: User) -> Orders:
    """Call `send`, which stores the orders, and record a ruling that says nothing of them."""
    game = club.game
    with locked(game):
        version = send()
        terms = {
            "club": club.number,
            "season": version.season,
            "session": version.session,
            "version": version.number,
            "at": version.sent_at.isoformat(),
        }
        # A second tap on Send gives back the version that the first one stored.
        if all(each.terms != terms for each in game.rulings.filter(kind=ORDERS)):
            text = f"The GM sent orders for {club} for {session_name(version.session)}."
            text += "".join(
                f" It then plays {name}, which a GM manages." for name in _gms_opponents(version)
            )
            record_ruling(game, ORDERS, text, reason, by, clubs=[club.number], terms=terms)
    return version


def withdraw_orders(game: Game, state: AnyGame, terms: Data) -> str:
    """Delete the GM's version, which puts the one before it back in force."""
    club, key = game.clubs.get(number=terms["club"]), (terms["season"], terms["session"])
    name = session_name(terms["session"])
    if key < game.open_session.key:
        raise Refused(f"Those orders were for {name}, which has been played.")
    refuse_if_closed(club, key)
    version = latest_orders(club, *key)
    if version is None or version.sent_at.isoformat() != terms["at"]:
        raise Refused("Those orders are no longer in force. They have lapsed, or been replaced.")
    if version.number != terms["version"]:
        raise Refused("One of the club's matches has been moved or swapped since they were sent.")
    version.delete()
    return (
        f"The orders that the GM sent for {club} for {name} were withdrawn. "
        "Any that were sent before them count again."
    )


def _gms_opponents(version: Orders) -> list[str]:
    club, game = version.club, version.club.game
    fixtures = game.fixtures.filter(involving(club), season=version.season, session=version.session)
    met = {pk for pair in fixtures.values_list("home", "away") for pk in pair} - {club.pk}
    return [each.name for each in game.clubs.filter(pk__in=met, manager__games_run=game)]
