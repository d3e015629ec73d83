"""A club's results, seasons and honours."""

from dataclasses import dataclass, field

from django.db.models import OuterRef, Q, QuerySet, Subquery

from clubs.models import Club
from matches.listings import involving
from matches.models import Fixture, Honour, Standing


@dataclass(frozen=True)
class Outing:
    """A fixture from one club's side."""

    fixture: Fixture
    club_id: int

    @property
    def at_home(self) -> bool:
        return self.fixture.home_id == self.club_id

    @property
    def opponent(self) -> Club:
        return self.fixture.away if self.at_home else self.fixture.home

    @property
    def venue(self) -> str:
        return "N" if self.fixture.neutral else "H" if self.at_home else "A"

    @property
    def goals(self) -> tuple[int, int]:
        home, away = self.fixture.home_goals or 0, self.fixture.away_goals or 0
        return (home, away) if self.at_home else (away, home)

    @property
    def score(self) -> str:
        return "{}–{}".format(*self.goals)

    @property
    def outcome(self) -> str:
        """A match that went to a shootout was drawn."""
        scored, conceded = self.goals
        return "W" if scored > conceded else "L" if scored < conceded else "D"

    @property
    def shootout(self) -> str:
        if self.fixture.home_shootout is None:
            return ""
        return "lost on penalties" if self.fixture.winner == self.opponent else "won on penalties"


@dataclass
class Campaign:
    """One season of a club's."""

    season: int
    standing: Standing | None = None
    cup_runs: dict[str, Fixture] = field(default_factory=dict)  # Its last tie in each cup.
    honours: list[Honour] = field(default_factory=list)

    @property
    def won(self) -> set[str]:
        return {honour.competition for honour in self.honours if not honour.player_name}


def fixtures_since(club: Club, season: int) -> QuerySet[Fixture]:
    """The season is in both halves so that each can use its index, however old the game is."""
    return Fixture.objects.filter(
        Q(home=club, season__gte=season) | Q(away=club, season__gte=season)
    )


def league_finishes(club: Club, since: int = 1) -> list[Standing]:
    """Its row in the latest table of each season, latest first."""
    rows = Standing.objects.filter(competition=OuterRef("pk"), club=club).order_by("-turn")
    divisions = club.game.competitions.filter(kind="division", season__gte=since)
    latest = divisions.annotate(row=Subquery(rows.values("pk")[:1])).values("row")
    found = Standing.objects.filter(pk__in=latest).select_related("competition")
    return list(found.defer("competition__detail").order_by("-competition__season"))


def campaigns(club: Club) -> list[Campaign]:
    """Latest first."""
    found: dict[int, Campaign] = {}

    def of(season: int) -> Campaign:
        return found.setdefault(season, Campaign(season))

    for standing in league_finishes(club):
        of(standing.competition.season).standing = standing
    ties = Fixture.objects.filter(involving(club), competition__kind="cup")
    for tie in ties.select_related("competition").defer("competition__detail"):
        of(tie.season).cup_runs[tie.competition.key] = tie
    for honour in club.honours.select_related("player").defer("player__detail"):
        of(honour.season).honours.append(honour)
    return [found[season] for season in sorted(found, reverse=True)]


def trophy_cabinet(club: Club) -> dict[str, list[int]]:
    """The seasons in which the club itself, not one of its players, won each title."""
    cabinet: dict[str, list[int]] = {}
    for title, season in club.honours.filter(player=None, former_player="").values_list(
        "title", "season"
    ):
        cabinet.setdefault(title, []).append(season)
    return cabinet
