"""All that the zine knows about a session. It is read from public history, never from orders."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean, median

from django.db.models import Q

from analysis.models import MatchOdds
from analysis.reading import odds_of_turn
from clubs.computer_managers import ComputerManagers
from clubs.models import Club, Tenure
from engine.match.reports import GOALS, BaseReport, Incident
from leagues.models import Competition, Session
from matches.match_files import public_report
from matches.models import Appearance, Fixture, Honour, Standing
from matches.queries import listed
from matches.standings import Table, tables_with_movement
from players.models import Player

# A match is minor, as a Youth Cup tie is, if its players have under this share of the skill in
# the session's median match.
MINOR = 0.7


@dataclass(frozen=True)
class Event:
    """A goal or a sending-off."""

    incident: Incident
    player: Player
    club: Club  # The club that it counts for, which for an own goal is not the player's.

    @property
    def lead(self) -> int:
        """The home side's lead after it."""
        return self.incident.score[0] - self.incident.score[1]


@dataclass(frozen=True)
class Played:
    fixture: Fixture
    odds: MatchOdds | None
    appearances: list[Appearance]
    goals: list[Event]
    dismissals: list[Event]
    forfeited: bool

    @property
    def stands(self) -> bool:
        """Whether the score is the one that was earned on the pitch."""
        return not (self.forfeited or self.fixture.award)

    @property
    def competition(self) -> Competition:
        return self.fixture.competition

    @property
    def score(self) -> tuple[int, int]:
        """The higher figure is first."""
        goals = self.fixture.home_goals or 0, self.fixture.away_goals or 0
        return max(goals), min(goals)

    @property
    def margin(self) -> int:
        return self.score[0] - self.score[1]

    @cached_property
    def skill(self) -> float:
        return fmean([each.skill for each in self.appearances if each.started] or [0])

    def opponent(self, club: Club) -> Club:
        return self.fixture.away if club == self.fixture.home else self.fixture.home

    def letter(self, club: Club) -> str:
        """W, D or L, as in a table's form. A shootout doesn't count."""
        return "D" if not self.margin else "W" if self.fixture.winner == club else "L"


class Facts:
    """The game as it stood after a session's run, however long ago that was."""

    def __init__(self, session: Session) -> None:
        self.session, self.game, self.turn = session, session.game, session.run_turn

    @cached_property
    def matches(self) -> list[Played]:
        """In the order of play. Friendlies make no news."""
        fixtures = self.game.fixtures.filter(match__turn=self.turn)
        fixtures = fixtures.exclude(competition__kind="friendly")
        stored = {m.fixture_id: m for m in self.game.matches.filter(turn=self.turn).defer("file")}
        odds = odds_of_turn(self.game, self.turn)
        rows = Appearance.objects.filter(fixture__in=fixtures).order_by("pk")
        by_id = Player.objects.only("name", "number").in_bulk({row.player_id for row in rows})
        appearances = defaultdict(list)
        for row in rows:
            row.player = by_id[row.player_id]
            appearances[row.fixture_id].append(row)
        return [
            _played(
                each,
                public_report(self.game, each, stored[each.pk]),
                appearances[each.pk],
                odds.get(each.pk),
            )
            for each in listed(fixtures)
        ]

    def matches_of(self, club: Club, competition: Competition) -> list[Played]:
        return [
            match
            for match in self.matches
            if match.fixture.competition_id == competition.pk and club in match.fixture.clubs
        ]

    def is_minor(self, match: Played) -> bool:
        is_cup = match.competition.kind == "cup"
        return is_cup and match.skill < MINOR * median(each.skill for each in self.matches)

    @cached_property
    def tables(self) -> dict[int, Table]:
        """The season's divisions, by their ids."""
        divisions = self.game.competitions.filter(season=self.session.season, kind="division")
        return {each.competition.pk: each for each in tables_with_movement(divisions, self.turn)}

    @cached_property
    def rows(self) -> dict[int, Standing]:
        """Each league club's row in its division, by the club's id."""
        return {row.club_id: row for table in self.tables.values() for row in table.rows}

    @cached_property
    def _league_matches(self) -> Counter[int]:
        pairs = Fixture.objects.filter(competition__in=self.tables).values_list("home", "away")
        return Counter(club for pair in pairs for club in pair)

    def matches_left(self, club: Club) -> int:
        return self._league_matches[club.pk] - self.rows[club.pk].played

    def progress(self, table: Table) -> float:
        """How much of a division's season has been played, from 0 to 1."""
        in_all = sum(self._league_matches[row.club_id] for row in table.rows)
        return sum(row.played for row in table.rows) / max(in_all, 1)

    def is_non_league(self, club: Club) -> bool:
        return club.pk not in self.rows

    @cached_property
    def honours(self) -> list[Honour]:
        return list(self.game.honours.filter(turn=self.turn).select_related("club", "player"))

    def is_title(self, honour: Honour) -> bool:
        """Whether it is for winning a division or a cup."""
        is_spoon = honour.title in self.game.rulebook.WOODEN_SPOONS
        return bool(honour.competition) and not (honour.player_name or is_spoon)

    @cached_property
    def computer_clubs(self) -> set[int]:
        """The numbers of the clubs that the computer managed in this run."""
        seats = self.game.seatrecords.filter(turn=self.turn).first()
        return set(seats.computer_clubs if seats else ())

    @cached_property
    def managers(self) -> dict[int, Tenure | str]:
        """Who was in charge for this run, by club number. A vacant club has nobody."""
        computers = ComputerManagers(self.game)
        serving = Q(last_turn=None) | Q(last_turn__gte=self.turn)
        tenures = Tenure.objects.filter(serving, club__game=self.game, first_turn__lte=self.turn)
        named = {n: f"computer manager {computers.at(n).name}" for n in self.computer_clubs}
        return named | {each.club.number: each for each in tenures.select_related("club")}

    @cached_property
    def next_session(self) -> Session:
        return self.game.sessions.get(turn=self.turn)


def _played(
    fixture: Fixture, report: BaseReport, appearances: list[Appearance], odds: MatchOdds | None
) -> Played:
    # A report has the names of its day. The rows were written in the same order as its lists.
    sides = ("home", report.home), ("away", report.away)
    names = [(end, each.name) for end, side in sides for each in side.appearances]
    players = {name: row.player for name, row in zip(names, appearances, strict=True)}

    def events(*kinds: str) -> list[Event]:
        return [
            Event(
                each,
                players[each.side, each.player],
                fixture.home if each.counts_for == "home" else fixture.away,
            )
            for each in report.incidents
            if each.kind in kinds and each.side
        ]

    forfeited = any(each.kind == "forfeit" for each in report.incidents)
    return Played(fixture, odds, appearances, events(*GOALS), events("red"), forfeited)
