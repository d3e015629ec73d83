"""A league's history: reading its sheets, telling the GM what they hold, and saving it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field

from django.db import models

from clubs.models import Club
from clubs.state import club_ids
from engine.game import AnyGame
from engine.league_records import ListedAdjustment, ListedMatch
from engine.names.spelling import name_key
from engine.rulebook import AnyRulebook
from engine.season.calendar import Fixture as ScheduledFixture
from engine.season.calendar import ScheduledCompetition
from engine.spreadsheets import Sheet
from gamemaster.moving_in.careers import Careers, read_careers
from gamemaster.moving_in.honours import PastHonour, honour_rows, read_honours
from gamemaster.moving_in.past_competitions import fixtures_of, groups_of, past_competitions
from gamemaster.moving_in.past_tables import GivenRow, as_given, read_tables, worked_out
from gamemaster.moving_in.roster import Roster
from leagues.documents import Data, to_data
from leagues.models import Competition, Game
from leagues.raw_rows import insert, reserve_ids
from leagues.rows import to_row
from leagues.state import COMPETITION
from matches.models import Fixture, Honour, ManagerTotal, PlayerTotal, Standing

# Far from the numbers that the engine gives, which seed its matches.
FIRST_PAST_FIXTURE = 10_000_001
# These are limits far above any real league's.
MAX_CLUBS, MAX_COMPETITIONS = 1000, 500
MAX_NAMES_SHOWN = 40


@dataclass(frozen=True)
class History:
    """What the sheets say, with clubs and players still known by name."""

    season: int  # The season at which the game starts.
    matches: Sequence[ListedMatch]
    tables: list[GivenRow]
    careers: Careers
    honours: list[PastHonour]

    @property
    def past_matches(self) -> list[ListedMatch]:
        return [match for match in self.matches if match.season < self.season]

    @property
    def past_tables(self) -> list[GivenRow]:
        return [row for row in self.tables if row.season < self.season]

    @property
    def adjustments(self) -> list[ListedAdjustment]:
        """All that is taken from the tables of the season under way."""
        return [
            ListedAdjustment(
                row=each.row,
                competition=each.competition,
                club=each.club,
                points=each.adjustment,
                reason=each.note,
            )
            for each in self.tables
            if each.season == self.season and (each.adjustment or each.note)
        ]

    def club_names(self) -> list[str]:
        names = [honour.club for honour in self.honours]
        names += (name for match in self.past_matches for name in (match.home, match.away))
        names += (row.club for row in self.past_tables)
        names += (career.club for career in self.careers.players)
        names += (career.club for career in self.careers.managers)
        return list(filter(None, dict.fromkeys(names)))


@dataclass
class Past:
    """The rows to save. They refer to clubs and players by number, and competitions by key."""

    clubs: list[Data]
    competitions: list[Data] = field(default_factory=list)
    records: dict[type[models.Model], list[Data]] = field(default_factory=lambda: defaultdict(list))
    dates: dict[str, list[int]] = field(default_factory=dict)  # This season's fixtures, by date.


def read_history(
    sheets: Mapping[str, Sheet],
    matches: Sequence[ListedMatch],
    season: int,
    *,
    under_way: bool = False,
) -> History:
    """Faults are added to the sheets. A season that is `under_way` may have honours already."""
    history = History(
        season=season,
        matches=matches,
        tables=read_tables(sheets["tables"], season),
        careers=read_careers(sheets["careers"], season),
        honours=read_honours(sheets["honours"], season, under_way=under_way),
    )
    competitions = {row.competition for row in history.tables} | {m.competition for m in matches}
    largest = max(sheets.values(), key=lambda sheet: len(sheet.lines))
    for what, count, most in (
        ("clubs", len(history.club_names()), MAX_CLUBS),
        ("competitions", len(competitions), MAX_COMPETITIONS),
    ):
        if count > most:
            largest.fault(f"The history names {count:,} {what}, and may have at most {most:,}.")
    return history


def history_notes(history: History, state: AnyGame) -> list[str]:
    """What came in, and what the GM should check."""
    roster, notes = Roster(state, history.club_names()), []
    matches, tables, careers = history.past_matches, history.past_tables, history.careers
    if matches:
        notes.append(f"Past results: {len(matches):,}, from {_span(m.season for m in matches)}.")
    held = past_competitions(matches, tables, _present(state), roster)
    for kind, heading in (("division", "divisions"), ("cup", "cups")):
        if names := [each.scheduled.name for each in held if each.scheduled.kind == kind]:
            notes.append(f"These past competitions were read as {heading}: {_listed(names)}.")
    if given := [each.season for each in held if each.given]:
        notes.append(f"Past tables kept as you gave them: {len(given):,}, from {_span(given)}.")
    if any(row.season == history.season for row in history.tables):
        notes.append(
            "This season's tables are worked out from its results. Only their adjustments and "
            "notes come from the sheet."
        )
    if careers.players or careers.managers:
        players, managers = {c.name for c in careers.players}, {c.name for c in careers.managers}
        notes.append(f"Careers of players: {len(players):,}. Of managers: {len(managers):,}.")
    if history.honours:
        seasons = _span(honour.season for honour in history.honours)
        notes.append(f"Honours: {len(history.honours):,}, from {seasons}.")
    if roster.former:
        names_shown = _listed(roster.former.values())
        notes.append(f"These have no squad, so are kept as former clubs: {names_shown}.")
    notes += [
        f"Is “{name}” a misspelling of “{other}”? If so, correct it, or they will be two clubs."
        for name, other in roster.likely_misspellings().items()
    ][:MAX_NAMES_SHOWN]
    return notes


def _present(state: AnyGame) -> list[ScheduledCompetition]:
    """This season's competitions, and the league's own cups that start later."""
    later = (ScheduledCompetition(key=cup.key, name=cup.name, kind="cup") for cup in state.own_cups)
    return [*later, *state.competitions]


def _span(seasons: Iterable[int]) -> str:
    first, *later = sorted(set(seasons))
    return f"seasons {first} to {later[-1]}" if later else f"season {first}"


def _listed(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    more = len(distinct) - MAX_NAMES_SHOWN
    return ", ".join(distinct[:MAX_NAMES_SHOWN]) + (f" and {more:,} more" if more > 0 else "")


def prepare_history(history: History, state: AnyGame, rulebook: AnyRulebook) -> Past:
    """Do all the work that needs no database, so that the transaction is short."""
    roster, points = Roster(state, history.club_names()), rulebook.match_points(state.settings)
    past = Past(roster.former_clubs(rulebook), dates=_dates(history, state))
    held = past_competitions(history.past_matches, history.past_tables, _present(state), roster)
    for order, each in enumerate(held):
        fixtures = fixtures_of(each, roster, FIRST_PAST_FIXTURE + len(past.records[Fixture]))
        past.records[Fixture] += map(_fixture_row, fixtures, each.matches)
        if each.given:
            given = {roster.clubs[row.club]: row for row in each.given}
            rows = list(as_given(given, fixtures, points))
        else:
            rows = list(worked_out(groups_of(each, fixtures), fixtures, points))
        for row in rows:
            each.scheduled.groups.setdefault(row["group"], []).append(row["club"])
            past.records[Standing].append(row | {"competition": (each.season, each.scheduled.key)})
        place = {"season": each.season, "order": order}
        past.competitions.append(to_row(to_data(each.scheduled), COMPETITION) | place)
    competitions = [(each.season, each.scheduled) for each in held]
    competitions += ((state.season, each) for each in state.competitions)
    past.records[Honour] += honour_rows(history.honours, state, roster, competitions)
    past.records[PlayerTotal] += _player_rows(history.careers, roster)
    past.records[ManagerTotal] += _manager_rows(history.careers, roster)
    return past


def _fixture_row(fixture: ScheduledFixture, match: ListedMatch) -> Data:
    row = vars(fixture) | vars(fixture.result)
    del row["result"]
    played_on = match.played_on and match.played_on.isoformat()
    return row | {"competition": (fixture.season, fixture.competition), "played_on": played_on}


def _player_rows(careers: Careers, roster: Roster) -> Iterator[Data]:
    for each in careers.players:
        player = roster.player(each.name, each.club, each.current_club)
        yield vars(each.figures) | {
            "season": each.season,
            "club": roster.clubs.get(each.club),
            "player": player,
            "former_player": "" if player else each.name,
        }


def _manager_rows(careers: Careers, roster: Roster) -> Iterator[Data]:
    for each in careers.managers:
        row = asdict(each.results) | {"played": each.results.played}
        del row["unknown"]
        yield row | {"name": each.name, "season": each.season, "club": roster.clubs.get(each.club)}


def _dates(history: History, state: AnyGame) -> dict[str, list[int]]:
    """The engine keeps no dates, so find the fixture that it made for each dated result."""
    names = {number: name_key(club.name) for number, club in state.clubs.items()}
    made = defaultdict(list)
    for fixture in sorted(state.fixtures, key=lambda fixture: fixture.session):
        made[names[fixture.home], names[fixture.away], fixture.result].append(fixture)
    dates = defaultdict(list)
    for match in history.matches:
        if match.season != state.season or not (match.result and match.played_on):
            continue
        if alike := made[name_key(match.home), name_key(match.away), match.result]:
            fixture = next((each for each in alike if each.session == match.session), alike[0])
            alike.remove(fixture)
            dates[match.played_on.isoformat()].append(fixture.number)
    return dates


def save_history(game: Game, past: Past) -> None:
    """Call this in the transaction that founds the game. Every row is of turn 0."""
    Club.objects.bulk_create(Club(game=game, **row) for row in past.clubs)
    Competition.objects.bulk_create(
        Competition(game=game, turn=0, **row) for row in past.competitions
    )
    clubs = club_ids(game)
    competitions = game.competitions.values_list("season", "key", "pk")
    ids: dict[str, Mapping[object, int]] = {
        **{column: dict(clubs.items()) for column in ("club", "home", "away")},
        "player": dict(game.players.values_list("number", "pk")),
        "competition": {(season, key): pk for season, key, pk in competitions},
    }
    for model, rows in past.records.items():
        if rows:
            _insert(game, model, rows, ids)
    for day, numbers in past.dates.items():
        game.fixtures.filter(number__in=numbers).update(played_on=day)


def _insert(
    game: Game, model: type[models.Model], rows: list[Data], ids: Mapping[str, Mapping[object, int]]
) -> None:
    """This is much faster than `bulk_create`. On SQLite, every other save waits for it."""
    fields = [each for each in model._meta.concrete_fields if each.name in rows[0]]
    lookups = [(each.name, ids[each.name] if each.is_relation else None) for each in fields]
    cells = (
        [pk, game.pk, 0, *(row[name] if by is None else by.get(row[name]) for name, by in lookups)]
        for pk, row in zip(reserve_ids(model, len(rows)), rows, strict=True)
    )
    insert(model, ["id", "game_id", "turn", *(str(each.column) for each in fields)], cells)
