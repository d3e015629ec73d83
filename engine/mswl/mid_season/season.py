"""Opens a moved-in game at the GM's session, with the matches that the GM has listed."""

import re
from collections.abc import Collection, Sequence

from engine import moving_in
from engine.league_records import LeagueRecords
from engine.mid_season import matches
from engine.mid_season.adjustments import carry_on_adjustments
from engine.mid_season.league import carry_on_division
from engine.mid_season.matches import KnownMatch
from engine.mswl.mid_season.cups import carry_on_cups
from engine.mswl.season import awards, divisions, play_offs
from engine.mswl.season.calendar import (
    FA_CUP,
    FA_SHIELD,
    LAST_REGULAR,
    LAST_SESSION,
    MAX_LEAGUE_MATCHES,
    MAX_MATCHES,
    PARR_CUP,
    PLAY_OFF_SESSION,
    PLAY_OFFS,
    YOUTH_CUP,
    league_sessions,
)
from engine.mswl.season.start import open_competitions, open_session, publish_tables
from engine.mswl.state import Game
from engine.problems import Problem, Refused
from engine.season.calendar import ScheduledCompetition
from engine.season.fixtures import division_rounds
from engine.spreadsheets import Sheet

MATCH_SESSIONS = range(1, PLAY_OFF_SESSION + 1)

_SPELLINGS = {
    YOUTH_CUP: r"(fa )?youth( cup)?|yc",
    FA_SHIELD: r"(f ?a )?shield|fas",
    PARR_CUP: r"(al+[ae]n |a )?parr( cup| trophy)?|apc|ap cup",
    FA_CUP: r"f ?a( ?cup)?|cup|fac",
    PLAY_OFFS: r".*\bplay ?offs?",
}


def competition_key(words: str) -> str | None:
    return next((key for key, name in _SPELLINGS.items() if re.fullmatch(name, words)), None)


def open_number(records: LeagueRecords) -> int:
    number = 1 if records.session is None else records.session
    if not 1 <= number <= LAST_SESSION:
        message = f"A season of MSWL United has sessions 1 to {LAST_SESSION}, not {number}."
        raise Refused(Problem("session", message))
    return number


def carry_on(game: Game, records: LeagueRecords, seed: str, have_cps: Collection[int]) -> None:
    """`have_cps` are the clubs whose balance already has the open session's CPs."""
    number, scorers = open_number(records), game.scorers
    open_competitions(game, game.season, seed)
    game.session, game.scorers = game.calendar[number - 1], scorers
    known = matches.identify(
        game,
        records.matches,
        key_of=lambda words, home, away: competition_key(words),
        sessions=MATCH_SESSIONS,
        most_in_session=MAX_MATCHES,
    )
    carry_on_adjustments(game, records.adjustments, lambda words, *_: competition_key(words))
    # A fault in no one row belongs to the list of matches, or to the session if there is no list.
    sheet = records.matches[0].row.sheet if records.matches else Sheet("session")
    rows_are_good = not sheet.faults
    deciders = [match for match in known if match.competition == PLAY_OFFS]
    known = [match for match in known if match.competition != PLAY_OFFS]
    matches.date_results(game, known, range(1, LAST_REGULAR + 1))
    for division in game.divisions:
        carry_on_division(
            game,
            division,
            known,
            seed,
            sessions=league_sessions(len(division_rounds(division.groups[""]))),
            most_in_session=MAX_LEAGUE_MATCHES,
            sheet=sheet if rows_are_good else Sheet(sheet.name),
        )
    # With a row missing, what is worked out from the others could only mislead.
    moving_in.refuse_faults(sheet)
    carry_on_cups(game, known, seed)
    _carry_on_play_offs(game, deciders, seed, sheet)
    moving_in.refuse_faults(sheet)
    matches.keep_other_competitions(game, known)
    publish_tables(game)
    if game.session.kind == "auction":
        for division in game.divisions:
            awards.crown_champions(game, division)
        divisions.promote_and_relegate(game)
    deadline = game.settings.calendar.transfer_deadline_session
    game.transfers_open = game.session.kind == "auction" or number <= deadline
    _count_last_results(game, have_cps)
    open_session(game, number, seed, have_cps)
    if records.session is not None:
        _note_payments(game)


def _carry_on_play_offs(game: Game, listed: Sequence[KnownMatch], seed: str, sheet: Sheet) -> None:
    played = [match for match in listed if match.result]
    if game.session.number <= PLAY_OFF_SESSION:
        for match in played:
            match.fault(
                f"Play-offs are in session {PLAY_OFF_SESSION}, so move in at a later session. If "
                "this match decides no place in a table, give its competition another name."
            )
        if len(played) < len(listed):
            text = "The listed play-offs are left out. The site arranges any that the tables need."
            moving_in.note(game, text)
        if game.session.number == PLAY_OFF_SESSION:
            play_offs.schedule_play_offs(game)
        return
    for match in listed:
        if not match.result:
            match.fault("The play-offs are over, so this match needs its score.")
    met = {club for match in played for club in match.clubs}
    for division in game.divisions:
        for _, clubs in divisions.ties_that_matter(game, division):
            if not met.issuperset(clubs):
                sheet.fault(
                    f"{' and '.join(game.clubs[club].name for club in clubs)} finished level in "
                    f"{division.name}. List their play-off, or move in at session "
                    f"{PLAY_OFF_SESSION} to play it here."
                )
    if played:
        game.competitions.append(
            ScheduledCompetition(key=PLAY_OFFS, name="Play-offs", kind="play-off")
        )
        for match in played:
            match.session = match.session or PLAY_OFF_SESSION
            matches.enter(game, match, match.round or "Play-off", neutral=True)
        play_offs.settle_play_offs(game, seed)


def _count_last_results(game: Game, have_cps: Collection[int]) -> None:
    """Last session's wins and draws earn CPs, for each club whose balance was not given."""
    if game.session.kind != "regular":
        return
    for club in game.league_clubs:
        if club.number not in have_cps:
            for fixture in game.fixtures_in(game.session.number - 1, club.number):
                scored, conceded = fixture.goals(club.number)
                club.wins += scored > conceded
                club.draws += scored == conceded


def _note_payments(game: Game) -> None:
    number, tax = game.session.number, game.settings.calendar.tax_session
    if game.session.kind == "auction":
        text = (
            "The squads are taken as they stand after aging, and the balances as they stand after "
            "prizes and new GPPs. None of those is applied again. Promotion and relegation have "
            "been worked out from the tables."
        )
    else:
        text = "This season's prizes are paid after the play-offs, even for a cup already won."
    if game.session.kind == "regular":
        text = (
            f"A CP balance in the file is taken to include the CPs for session {number}. A club "
            f"with none given is paid them now. Income is paid from session {number} on, and tax "
            f"{f'is taken in session {tax}' if number <= tax else 'counts as paid'}. {text}"
        )
    moving_in.note(game, text)
