"""The sides that a club has fielded lately, as far as they are public. No orders are read."""

from typing import NamedTuple

from django.db.models import Case, Q, QuerySet, When

from clubs.models import Club
from engine.match.opposition import RECENT
from engine.match.scouting import Seen, side_at
from leagues.models import Game
from matches.match_files import public_file, public_report
from matches.models import Fixture
from matches.queries import involving


class Outing(NamedTuple):
    fixture: Fixture
    seen: Seen


def recent_sides(game: Game, club: Club) -> list[Outing]:
    """From the club's latest competitive matches, latest first."""
    played = _played(game, club).exclude(competition__kind="friendly")
    latest = played.select_related("home", "away", "competition").order_by("-match__pk")
    return [Outing(fixture, _seen(game, club, fixture)) for fixture in latest[:RECENT]]


def sides_for_odds(game: Game, club: Club, coming: Fixture) -> list[Seen]:
    """This season's sides in the same competition, latest first, and then those in the league.

    Sides in other cups are left out, since many clubs field their reserves there.
    """
    alike = Q(competition=coming.competition_id)
    played = _played(game, club).filter(alike | Q(competition__kind="division"))
    ordered = played.order_by(Case(When(alike, then=0), default=1), "-match__pk")
    return [_seen(game, club, fixture) for fixture in ordered[:RECENT]]


def _played(game: Game, club: Club) -> QuerySet[Fixture]:
    recent = game.fixtures.filter(involving(club), season__gte=game.open_session.season - 1)
    return recent.filter(match__isnull=False).select_related("match")


def _seen(game: Game, club: Club, fixture: Fixture) -> Seen:
    report = public_report(game, fixture, fixture.match)
    file, first_named = public_file(game, fixture, fixture.match), fixture.home_id == club.pk
    return Seen(
        report=report.home if first_named else report.away,
        sheet=side_at(file, "home" if first_named else "away") if file else None,
        at_home=first_named and not fixture.neutral,
    )
