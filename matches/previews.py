"""What is known before a match. This module reads results, and never orders."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Count, F, Q, QuerySet

from clubs.models import Club
from leagues.models import Competition
from matches.club_records import ClubFixture
from matches.models import Fixture
from matches.models.statistics import FORM_MATCHES
from matches.queries import involving, listed, top_scorers

MEETINGS, SCORERS = 5, 3


class RecentForm(NamedTuple):
    club: Club
    matches: list[Fixture]  # Latest first.
    letters: str  # Oldest first, as in a table.
    scorers: Sequence[object]


class HeadToHead(NamedTuple):
    home_wins: int  # Wins at any ground by the club that is at home in the coming match.
    draws: int
    away_wins: int
    matches: list[Fixture]


def forms(fixture: Fixture) -> list[RecentForm]:
    held = list(fixture.game.competitions.filter(season=fixture.season).exclude(kind="friendly"))
    return [_form(club, fixture, held) for club in fixture.clubs]


def _form(club: Club, fixture: Fixture, competitions: list[Competition]) -> RecentForm:
    recent = _results().filter(involving(club), season__gte=fixture.season - 1)
    matches = list(listed(recent)[:FORM_MATCHES])
    letters = "".join(ClubFixture(match, club.pk).outcome for match in reversed(matches))
    return RecentForm(club, matches, letters, top_scorers(competitions, SCORERS, club=club))


def head_to_head(fixture: Fixture) -> HeadToHead:
    one, other = fixture.home, fixture.away
    meetings = _results().filter(Q(home=one, away=other) | Q(home=other, away=one))
    record = meetings.aggregate(
        home_wins=Count("pk", filter=_won_by(one)),
        draws=Count("pk", filter=Q(home_goals=F("away_goals"))),
        away_wins=Count("pk", filter=_won_by(other)),
    )
    latest = list(listed(meetings)[:MEETINGS]) if any(record.values()) else []
    return HeadToHead(**record, matches=latest)


def _results() -> QuerySet[Fixture]:
    """Competitive matches, latest first. One that went to a shootout counts as a draw."""
    played = Fixture.objects.filter(home_goals__isnull=False).exclude(competition__kind="friendly")
    dated = F("played_on").desc(nulls_last=True)
    return played.order_by("-season", "-session", dated, "-match__pk", "-number")


def _won_by(club: Club) -> Q:
    at_home = Q(home=club, home_goals__gt=F("away_goals"))
    return at_home | Q(away=club, away_goals__gt=F("home_goals"))
