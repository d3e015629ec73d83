"""A club's results, seasons and honours."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from django.db.models import Max, Min, OuterRef, Q, QuerySet, Subquery

from clubs.models import Club
from leagues.documents import unpack
from matches.models import Fixture, Honour, Match, Standing
from matches.queries import involving, listed


@dataclass(frozen=True)
class ClubFixture:
    """A fixture, as one of its two clubs sees it."""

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
        """W, D or L. A match that went to a shootout counts as a draw."""
        scored, conceded = self.goals
        return "W" if scored > conceded else "L" if scored < conceded else "D"

    @property
    def ending(self) -> str:
        if self.fixture.award:
            return "awarded by the GM"
        if self.fixture.home_shootout is None:
            return ""
        return "lost on penalties" if self.fixture.through == self.opponent else "won on penalties"

    @property
    def cup_progress(self) -> str:
        """How far the club has got, if this is its last match in a cup."""
        tie = self.fixture
        round = tie.round.removesuffix(" replay") if tie.stage else "Group stage"
        if not tie.played:
            return f"{round}, still to play"
        if not tie.stage or tie.through is None:
            return round
        lost = tie.through == self.opponent
        if round == "Final":
            return "Runners-up" if lost else "Winners"
        outcome = f"{'lost to' if lost else 'beat'} {self.opponent}"
        return f"{round}, {outcome}" if round else outcome[0].upper() + outcome[1:]


@dataclass
class ClubSeason:
    """What a club did in one season."""

    season: int
    standing: Standing | None = None
    has_fixtures: bool = False  # A season from a league's own records may have only a table.
    move: str = ""  # "Promoted" or "Relegated", once it has changed division.
    play_offs: list[ClubFixture] = field(default_factory=list)
    cup_runs: dict[str, ClubFixture] = field(default_factory=dict)  # Its last match in each cup.
    honours: list[Honour] = field(default_factory=list)
    former_names: list[str] = field(default_factory=list)  # Other names that it played under.


def fixtures_since(club: Club, season: int) -> QuerySet[Fixture]:
    """The club's fixtures from this season onwards.

    The season is repeated on both sides of the OR, so that each side can use its own index.
    """
    return Fixture.objects.filter(
        Q(home=club, season__gte=season) | Q(away=club, season__gte=season)
    )


def league_finishes(club: Club, since: int = 1) -> list[Standing]:
    """The club's row in the last table of each season, latest season first."""
    rows = Standing.objects.filter(competition=OuterRef("pk"), club=club).order_by("-turn")
    divisions = club.game.competitions.filter(kind="division", season__gte=since)
    latest = divisions.annotate(row=Subquery(rows.values("pk")[:1])).values("row")
    found = Standing.objects.filter(pk__in=latest).select_related("competition")
    return list(found.defer("competition__detail").order_by("-competition__season"))


def campaigns(club: Club) -> list[ClubSeason]:
    """Every season of the club, latest first."""
    found: dict[int, ClubSeason] = {}

    def of(season: int) -> ClubSeason:
        return found.setdefault(season, ClubSeason(season))

    next_division = club.division
    for standing in league_finishes(club):
        campaign, division = of(standing.competition.season), standing.competition.division
        campaign.standing = standing
        if division and next_division and next_division != division:
            campaign.move = "Promoted" if next_division < division else "Relegated"
        next_division = division or 0
    seasons = Fixture.objects.filter(involving(club)).order_by().values_list("season", flat=True)
    for season in seasons.distinct():
        of(season).has_fixtures = True
    ties = Fixture.objects.filter(involving(club), competition__kind__in=("cup", "play-off"))
    for tie in listed(ties):
        if tie.competition.kind == "cup":
            of(tie.season).cup_runs[tie.competition.key] = ClubFixture(tie, club.pk)
        else:
            of(tie.season).play_offs.append(ClubFixture(tie, club.pk))
    for season, name in _names_played_under(club):
        if name not in (club.name, *of(season).former_names):
            of(season).former_names.append(name)
    for honour in club.honours.select_related("player").defer("player__detail"):
        of(honour.season).honours.append(honour)
    return [found[season] for season in sorted(found, reverse=True)]


def _names_played_under(club: Club) -> Iterator[tuple[int, str]]:
    """The club's name in each season's first and last report. Reading them all would be slow."""
    played = Match.objects.filter(fixture__in=Fixture.objects.filter(involving(club)))
    ends = played.values("fixture__season").annotate(first=Min("pk"), last=Max("pk"))
    wanted = [pk for pair in ends.values_list("first", "last") for pk in pair]
    reports = Match.objects.filter(pk__in=wanted).order_by("pk")
    for season, home, report in reports.values_list("fixture__season", "fixture__home", "report"):
        yield season, unpack(report)["home" if home == club.pk else "away"]["name"]


def trophy_cabinet(club: Club) -> dict[str, list[int]]:
    """The seasons in which the club itself, not one of its players, won each title."""
    cabinet: dict[str, list[int]] = {}
    titles: dict[str, str] = {}
    for honour in club.honours.filter(player=None, former_player=""):
        title = titles.setdefault(honour.series, honour.title)
        cabinet.setdefault(title, []).append(honour.season)
    return cabinet
