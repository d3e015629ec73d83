"""Closes a league that ended before the move, and enters its listed play-offs."""

from collections.abc import Sequence

from engine.manager.season.divisions import announce_play_off_moves, close_league
from engine.manager.state import Game
from engine.mid_season.matches import KnownMatch
from engine.season.calendar import Fixture
from engine.spreadsheets import Sheet


def carry_on_play_offs(game: Game, matches: Sequence[KnownMatch], sheet: Sheet) -> None:
    """The tables decide who plays off, as they decide who goes up, so the rows must agree."""
    now, league_end = game.session.number, game.plan.league_rounds[-1]
    keys = {each.key for each in game.competitions if each.kind == "play-off"}
    listed = [match for match in matches if match.competition in keys]
    if now <= league_end:
        for match in listed:
            match.fault(f"The play-offs are drawn after session {league_end}. Take this row out.")
        return
    if sheet.faults:  # The tables may be wrong.
        return
    close_league(game)
    if (session := game.plan.play_offs) is None:
        return
    ties = {frozenset(each.clubs): each for each in game.fixtures if each.competition in keys}
    waiting = dict(ties)
    for match in listed:
        if (tie := waiting.pop(match.pair, None)) is None:
            own = (each for each in ties.values() if each.competition == match.competition)
            match.fault(
                f"By the tables, the play-offs are one match each for {_names(game, *own)}. "
                "Correct this row or the league's results, or move in at next season's start."
            )
        elif match.result and now == session:
            match.fault(f"The play-offs are in session {session}. Move in at the one after it.")
        else:
            tie.home, tie.away, tie.result = match.home, match.away, match.result
            if tie.result and tie.winner is None:
                match.fault("A play-off needs a winner. Give the score of its shootout.")
    if now == session or sheet.faults:
        return
    if unplayed := [tie for tie in ties.values() if tie.result is None]:
        sheet.fault(
            f"The play-offs were in session {session}, but these have no score: "
            f"{_names(game, *unplayed)}. List their results, or move in at session {session}."
        )
    else:
        announce_play_off_moves(game)


def _names(game: Game, *ties: Fixture) -> str:
    return ", ".join(" v ".join(game.clubs[club].name for club in tie.clubs) for tie in ties)
