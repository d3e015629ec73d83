"""Checking a league's three files, and founding a game from them."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.contrib.auth.models import User
from django.db import transaction

from engine.game import AnyGame
from engine.league_records import LeagueRecords
from engine.moving_in import LAST_SEASON, notes
from engine.names.spelling import name_key
from engine.problems import Problem, Refused, refuse_errors
from engine.spreadsheets import Sheet
from gamemaster.moving_in.honours import PastHonour, read_honours, save_honours
from gamemaster.moving_in.spreadsheets import read_sheet
from gamemaster.newgame import found
from leagues.log import log
from leagues.models import Game
from leagues.sessions import new_seed

# Each file, and the columns that it must have. Only the first is needed.
FILES = {
    "squads": ("club", "name", "position", "age", "skill"),
    "clubs": ("club",),
    "honours": ("season", "title", "club"),
}


@dataclass(frozen=True)
class League:
    """The league as it was read from the files. Nothing has been saved yet."""

    state: AnyGame
    honours: list[PastHonour]
    notes: list[str]  # What was assumed, added or passed over.


def read_league(game: Game, texts: Mapping[str, str], season: int) -> League:
    """`texts` has the text of each of the `FILES` given. A refusal lists every bad row in them."""
    if not 1 <= season <= LAST_SEASON:
        raise Refused(Problem("season", f"The season must be from 1 to {LAST_SEASON}."))
    sheets = {name: Sheet(name) for name in FILES}
    problems: list[Problem] = []
    for name, text in texts.items():
        try:
            sheets[name] = read_sheet(name, text, FILES[name])
        except Refused as refusal:
            problems += refusal.problems
    refuse_errors(problems)

    honours = read_honours(sheets["honours"], season)
    try:
        seed = new_seed(game, "new game")
        state = game.rulebook.move_in(
            LeagueRecords(squads=sheets["squads"], clubs=sheets["clubs"], season=season), seed
        )
    except Refused as refusal:
        problems += refusal.problems
    refuse_errors([*problems, *sheets["honours"].problems()])
    refuse_errors(Problem("squads", fault) for fault in game.rulebook.audit(state))

    remarks = list(notes(state))
    for sheet in sheets.values():
        if unread := sheet.unread():
            remarks.append(f"The {sheet.name} file has unused columns: {', '.join(unread)}.")
    present = {name_key(club.name) for club in state.clubs.values()}
    if former := {name_key(h.club): h.club for h in honours if name_key(h.club) not in present}:
        names = ", ".join(former.values())
        remarks.append(f"These have honours but no squad, so are kept as former clubs: {names}.")
    return League(state, honours, remarks)


@transaction.atomic
def move_in(game: Game, league: League, by: User | None = None) -> Game:
    """Save an unsaved `game` with the league's clubs. It waits until it is started."""
    found(game, league.state, by)
    save_honours(game, league.honours)
    log(game, f"The league moved in from its own records, at season {league.state.season}.", by)
    return game
