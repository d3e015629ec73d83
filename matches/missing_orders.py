"""Which clubs the open session is waiting to hear from."""

from collections import defaultdict

from django.db.models import Exists, OuterRef, Q, QuerySet

from clubs.models import Club
from leagues.models import Game
from matches.absence import absence_rule
from matches.models import Orders


def managed_clubs(game: Game) -> QuerySet[Club]:
    return game.clubs.filter(active=True, seat=Club.Seat.MANAGER)


def clubs_owing_orders(game: Game) -> QuerySet[Club]:
    """The managed clubs that have something to order in the open session."""
    session = game.open_session
    managed = managed_clubs(game)
    if session.kind == "preseason":
        return managed
    fixtures = game.fixtures.filter(season=session.season, session=session.number)
    return managed.filter(Q(pk__in=fixtures.values("home")) | Q(pk__in=fixtures.values("away")))


def missing_clubs(game: Game) -> QuerySet[Club]:
    """The clubs that have sent nothing, or too few line-ups.

    A match may be drawn after the orders were sent, or drawn again after an undo. That brings no
    NMR, but the manager is still asked for a side.
    """
    season, session = game.open_session.key
    fixtures = game.fixtures.filter(season=season, session=session)
    matches = defaultdict(list)
    for number, *clubs in fixtures.exclude(competition__kind="friendly").values_list(
        "number", "home", "away"
    ):
        for club in clubs:
            matches[club].append(str(number))
    versions = Orders.objects.filter(club__game=game, season=season, session=session)
    newer = versions.filter(club=OuterRef("club"), number__gt=OuterRef("number"))
    enough = all
    if not absence_rule(game).nmr_per_match:
        enough, versions = any, versions.exclude(origin=Orders.Origin.CARRIED)
    heard_from = [
        club
        for club, orders in versions.exclude(Exists(newer)).values_list("club", "data")
        if not matches[club] or enough(each in orders["lineups"] for each in matches[club])
    ]
    return clubs_owing_orders(game).exclude(pk__in=heard_from)
