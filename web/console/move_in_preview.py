"""What the preview shows of a league. Its rows are for the public templates, and never saved."""

from dataclasses import asdict, dataclass
from functools import cached_property

from clubs.models import Club
from engine.clubs import AnyClub
from engine.competitions.names import division_name
from engine.journal import OPENING_BALANCE
from engine.rulebook import AnyRulebook
from engine.season import calendar
from engine.setting_texts import describe_changes
from gamemaster.moving_in.league import League
from leagues.models import Competition
from matches.models import Fixture, Standing
from matches.recording import STANDING
from matches.standings import Table


@dataclass
class Cup:
    name: str
    notes: list[str]  # How it carries on.
    played: int
    next_session: str  # Empty if none of its matches is drawn and still to be played.
    fixtures: list[Fixture]


class Preview:
    def __init__(self, league: League, rulebook: AnyRulebook) -> None:
        self.league, self.state, self.rulebook = league, league.state, rulebook
        self._clubs = {number: self._club(club) for number, club in self.state.clubs.items()}
        self._competitions = {
            each.key: Competition(name=each.name, kind=each.kind)
            for each in self.state.competitions
        }
        self._to_play = [fixture for fixture in self.state.fixtures if fixture.result is None]

    def played(self) -> int:
        return len(self.state.fixtures) - len(self._to_play)

    def managers(self) -> int:
        return sum(bool(club.manager or club.email) for club in self.league.clubs.values())

    def own_rules(self) -> list[str]:
        return describe_changes(self.rulebook.Settings(), self.state.settings)

    @cached_property
    def tables(self) -> list[Table]:
        latest = {(each.competition, each.group): each for each in self.state.journal.tables}
        return [
            Table(
                self._competitions[table.competition],
                table.group,
                [
                    Standing(
                        place=place,
                        club=self._clubs[row.club],
                        **{name: getattr(row, name) for name in STANDING},
                    )
                    for place, row in enumerate(table.rows, 1)
                ],
            )
            for table in latest.values()
        ]

    def division_tables(self) -> list[Table]:
        return [table for table in self.tables if table.competition.kind == "division"]

    def group_tables(self) -> list[Table]:
        return [table for table in self.tables if table.competition.kind != "division"]

    def next_fixtures(self) -> tuple[str, list[Fixture]]:
        return self._first_session(self._to_play)

    def notes(self) -> list[str]:
        """Those that are not shown with a cup."""
        about_cups = {note for cup in self.cups for note in cup.notes}
        return [note for note in self.league.notes if note not in about_cups]

    @cached_property
    def cups(self) -> list[Cup]:
        cups = []
        for cup in (each for each in self.state.competitions if each.kind == "cup"):
            own = [fixture for fixture in self.state.fixtures if fixture.competition == cup.key]
            to_play = [fixture for fixture in own if fixture.result is None]
            name = cup.name.removeprefix("The ")
            notes = [n for n in self.league.notes if n.removeprefix("The ").startswith(name)]
            played = len(own) - len(to_play)
            cups.append(Cup(cup.name, notes, played, *self._first_session(to_play)))
        return cups

    def squads(self) -> list[dict[str, object]]:
        clubs = sorted(self.state.clubs.values(), key=lambda c: (c.league, c.division or 99))
        opening = [each for each in self.state.journal.entries if each.reason == OPENING_BALANCE]
        return [
            {
                "club": self._clubs[club.number],
                "details": self.league.clubs.get(club.number),
                "place": division_name(self.state, club.league, club.division)
                if club.division
                else "Non-league",
                "size": len(club.players),
                "opening": [entry for entry in opening if entry.club == club.number],
                "people": [
                    (person, self.rulebook.age_label(person.age))
                    for person in (*club.players, *club.staff)
                ],
            }
            for club in clubs
        ]

    def _club(self, club: AnyClub) -> Club:
        details = self.league.clubs.get(club.number)
        kit = asdict(details.kit) if details and details.kit else {}
        return Club(pk=club.number, number=club.number, name=club.name, chosen_kit=kit)

    def _first_session(self, fixtures: list[calendar.Fixture]) -> tuple[str, list[Fixture]]:
        """The name of the first session that has any of these, and those that it has."""
        if not fixtures:
            return "", []
        first, order = min(each.session for each in fixtures), list(self._competitions)
        rows = [
            Fixture(
                competition=self._competitions[each.competition],
                round=each.round,
                home=self._clubs[each.home],
                away=self._clubs[each.away],
            )
            for each in sorted(fixtures, key=lambda each: order.index(each.competition))
            if each.session == first
        ]
        return next(each.name for each in self.state.calendar if each.number == first), rows
