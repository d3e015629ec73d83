"""Matches that are not drawn yet, but that a club may have in a later session."""

from engine.mswl.season.calendar import CUP_NAMES
from engine.mswl.season.cups import planned_rounds, round_sessions, still_in
from engine.mswl.state import Game
from engine.season.calendar import ScheduledCompetition


def undrawn_competitions(game: Game, club: int, session: int) -> list[ScheduledCompetition]:
    """The cups that may still give the club a match in that session.

    Play-offs are left out, because they are rare and the rules give them a session to themselves.
    """
    if session <= game.session.number:
        return []
    cups = [each for each in game.competitions if each.key in CUP_NAMES]
    return [cup for cup in cups if _may_reach(game, cup.key, club, session)]


def _may_reach(game: Game, cup: str, club: int, session: int) -> bool:
    ties = [tie for tie in game.fixtures_of(cup) if tie.stage]
    is_planned = any(planned == session for planned, _ in planned_rounds(game, cup))
    if not is_planned or any(tie.session == session for tie in ties):
        return False
    before = [tie for tie in ties if tie.session == session - 1]
    if before and session not in round_sessions(game, cup):
        return any(club in tie.clubs for tie in before)  # A club with a bye has no replay.
    left = still_in(game, cup)
    return club in left or not left  # Any club may enter a cup whose entrants aren't known.
