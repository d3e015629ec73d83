"""Checking all of a league's sheets together, and founding a game from them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.contrib.auth.models import User
from django.db import transaction

from engine.bases import BaseSettings
from engine.game import AnyGame
from engine.league_records import LeagueRecords
from engine.moving_in import LAST_SEASON, notes
from engine.problems import Problem, Refused, refuse_errors
from engine.row_refs import REF
from engine.rulebooks import RULEBOOKS
from engine.setting_texts import read_rules
from engine.spreadsheets import quoted
from gamemaster.moving_in.clubs import ClubDetails, keep_seats, read_clubs, save_clubs
from gamemaster.moving_in.columns import KINDS, heading, letters
from gamemaster.moving_in.competitions import CompetitionsSheet
from gamemaster.moving_in.files import Reading
from gamemaster.moving_in.history import (
    History,
    history_notes,
    prepare_history,
    read_history,
    save_history,
)
from gamemaster.moving_in.results import read_results, season_reached
from gamemaster.newgame import found
from leagues.log import log
from leagues.models import Game
from leagues.sessions import new_seed


@dataclass(frozen=True, kw_only=True)
class Choices:
    """What the GM says beside the files. It wins over what the rules sheet says."""

    season: int | None = None
    session: int | None = None
    settings: BaseSettings | None = None  # The rules sheet changes these, or the rulebook's.
    assignments: Sequence[str] = ()  # PATH=VALUE texts, which are applied last.
    seed: str = ""  # With the seed of a preview, the game has the fixtures that it showed.


@dataclass(frozen=True)
class League:
    """The league as it was read from the files. Nothing has been saved yet."""

    state: AnyGame
    clubs: dict[int, ClubDetails]
    history: History
    history_notes: list[str]
    notes: list[str]  # What was assumed, added or passed over.


def read_league(game: Game, reading: Reading, choices: Choices) -> League:
    """A refusal lists every bad row of every sheet. A row's problem has its file as its field."""
    season, session = _starting_point(reading, choices)
    _check_rule_set(game, reading)
    sheets, state = reading.sheets, None
    problems: list[Problem] = []
    settings = choices.settings
    try:
        settings = read_rules(game.rulebook, sheets["rules"], settings, choices.assignments)
    except Refused as refusal:
        problems += refusal.problems

    matches = read_results(sheets["results"], season)
    history = read_history(sheets, matches, season, under_way=session is not None)
    read_clubs(sheets["clubs"], None)  # For its faults, even if the rules refuse the squads.
    if sheets["squads"].lines:
        own = CompetitionsSheet(sheets["competitions"], season)
        present = [match for match in matches if match.season == season]
        records = LeagueRecords(
            squads=sheets["squads"],
            clubs=sheets["clubs"],
            season=season,
            session=session,
            matches=own.for_the_rules(present),
            adjustments=own.for_the_rules(history.adjustments),
        )
        try:
            seed = choices.seed or new_seed(game, "new game")
            state = game.rulebook.move_in(records, seed, settings)
            own.apply(state, game.rulebook, present, seed)
        except Refused as refusal:
            problems += refusal.problems
    _refuse_all(reading, problems)
    assert state
    _refuse_all(reading, [Problem("squads", fault) for fault in game.rulebook.audit(state)])

    clubs = read_clubs(sheets["clubs"], state)
    keep_seats(state, clubs)
    remarks = [*notes(state), *reading.notes]
    if season > 1 and not (choices.season or reading.season):
        remarks.insert(
            0, f"No season was given. By the results, the game starts in season {season}."
        )
    sheets["squads"].asked_for.add(REF)  # It has a use only in the game that it came from.
    for sheet in sheets.values():
        if unread := sheet.unread():
            columns = ", ".join(quoted(heading(column)) for column in unread)
            remarks.append(f"The {sheet.name} sheet has unused columns: {columns}.")
    return League(state, clubs, history, history_notes(history, state), remarks)


def _starting_point(reading: Reading, choices: Choices) -> tuple[int, int | None]:
    under_way = choices.session is not None or reading.session is not None
    season = (
        choices.season
        or reading.season
        or season_reached(reading.sheets["results"], under_way=under_way)
    )
    if season > LAST_SEASON:
        raise Refused(Problem("season", f"The season must be from 1 to {LAST_SEASON}."))
    if choices.session is None and reading.season in (None, season):
        return season, reading.session
    return season, choices.session


def rule_set_named(reading: Reading) -> str | None:
    """The rule set that the rules sheet names, by its key or its title."""
    named = letters(reading.rules)
    return next((k for k, each in RULEBOOKS.items() if named in (k, letters(each.TITLE))), None)


def _check_rule_set(game: Game, reading: Reading) -> None:
    if (named := rule_set_named(reading)) not in (None, game.rules):
        message = (
            f"The rules sheet says that this league plays {RULEBOOKS[str(named)].TITLE}, "
            f"but {game.rulebook.TITLE} was chosen."
        )
        raise Refused(Problem(reading.origins["rules"], message))


def _refuse_all(reading: Reading, problems: list[Problem]) -> None:
    """Refuse if there is any problem here, in a file or in a sheet. Each is listed once."""
    in_sheets = [problem for sheet in reading.sheets.values() for problem in sheet.problems()]
    by_sheet = sorted(dict.fromkeys([*in_sheets, *problems]), key=_sheet_order)
    in_files = (Problem(reading.origins.get(p.field, p.field), p.message) for p in by_sheet)
    refuse_errors([*reading.problems, *in_files])


def _sheet_order(problem: Problem) -> int:
    return list(KINDS).index(problem.field) if problem.field in KINDS else -1


def move_in(
    game: Game,
    league: League,
    by: User | None = None,
    before_commit: Callable[[], None] = lambda: None,
) -> Game:
    """Save an unsaved `game` with the league's clubs. It waits until it is started."""
    state = league.state
    # On SQLite every other save on the site waits for the transaction, so this comes before it.
    past = prepare_history(league.history, state, game.rulebook)
    with transaction.atomic():
        found(game, state, by)
        save_clubs(game, league.clubs)
        save_history(game, past)
        when = f"{state.session.in_sentence} of season {state.season}"
        log(game, f"The league moved in from its own records, before {when}.", by)
        before_commit()
    return game
