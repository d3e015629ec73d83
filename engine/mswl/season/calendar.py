"""The sessions of a season, and the session of each round.

At full size this is the Season Format table in section 15.1.
"""

from engine.competitions.names import without_the
from engine.game import AnyGame
from engine.season.calendar import Ballot, ScheduledSession, knockout_rounds

FA_CUP, FA_SHIELD, PARR_CUP, YOUTH_CUP = "fa-cup", "fa-shield", "alan-parr-cup", "youth-cup"
PLAY_OFFS = "play-offs"
CUP_NAMES = {
    FA_CUP: "FA Cup",
    FA_SHIELD: "FA Shield",
    PARR_CUP: "Alan Parr Cup",
    YOUTH_CUP: "Youth Cup",
}

LAST_REGULAR, PLAY_OFF_SESSION, LAST_SESSION = 10, 11, 13
COACH_OF_THE_SEASON = Ballot(key="coach-of-the-season", title="Coach of the Season")
PARR_GROUP_SESSIONS = (1, 1, 2)

_PRINTED = {FA_SHIELD: (3, 6, 8, 10), PARR_CUP: (4, 5, 7, 9), YOUTH_CUP: (6, 7, 8, 9, 10)}
_PRINTED_LEAGUE_ROUNDS = 18
# With over 64 clubs, the first two rounds have no room for replays.
_LONGEST_FA_CUP = (1, 2, 3, 5, 7, 9, 10)
# The Season Format table has the fewest matches in these two sessions.
_EXTRA_LEAGUE_SESSIONS = (3, 1, 3, 1)
# The rules set no limit on a club's matches in a session. These are twice what they ever schedule.
MAX_LEAGUE_MATCHES, MAX_MATCHES = 8, 12


def cup_name(game: AnyGame, cup: str) -> str:
    """The name that the cup has in this game, as it is written after "the"."""
    return without_the(game.name_of(cup, CUP_NAMES[cup]))


def season_sessions(season: int) -> list[ScheduledSession]:
    return [
        *(ScheduledSession(season=season, number=n, name=f"Session {n}") for n in range(1, 11)),
        ScheduledSession(
            season=season,
            number=PLAY_OFF_SESSION,
            kind="play-off",
            name="Play-offs and awards",
            ballots=(COACH_OF_THE_SEASON,),
        ),
        ScheduledSession(
            season=season, number=12, kind="auction", name="First close-season auction"
        ),
        ScheduledSession(
            season=season, number=13, kind="auction", name="Second close-season auction"
        ),
    ]


def league_sessions(rounds: int) -> list[int]:
    """The session of each round, spread evenly so that every division ends in session 10."""
    spread = min(rounds, _PRINTED_LEAGUE_ROUNDS)
    evenly = [2 + ((index + 1) * 9 - 1) // spread for index in range(spread)]
    return sorted([*evenly, *_EXTRA_LEAGUE_SESSIONS[: rounds - spread]])


def knockout_sessions(cup: str, clubs: int, earliest: int = 1) -> list[int]:
    """The session of each round. An FA Cup replay is in the session after its tie."""
    rounds = knockout_rounds(clubs)
    if cup == FA_CUP and rounds == len(_LONGEST_FA_CUP):
        return list(_LONGEST_FA_CUP)
    if cup == FA_CUP:
        semi_final = 8 if rounds <= 5 else 9
        return [*range(1, 2 * (rounds - 2), 2), semi_final, LAST_REGULAR][-rounds:]
    printed = [session for session in _PRINTED[cup] if session >= earliest]
    spare = [session for session in range(printed[-1], earliest - 1, -1) if session not in printed]
    return sorted((printed[::-1] + spare)[:rounds])
