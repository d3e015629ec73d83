"""What the parts of MSWL orders are called, on the form and on a team sheet."""

from typing import assert_never

from engine.mswl.season.calendar import PLAY_OFF_SESSION
from engine.mswl.state import Game
from engine.mswl.team.orders import CoachingKind, LevelSource

SOURCE_NAMES: dict[LevelSource, str] = {
    "home_levels": "Home advantage",
    "draw_levels": "Draw levels",
    "hardness": "Hardness",
    "gpp": "GPPs",
}
PLAYER_LISTS = {
    "training": "Training",
    "nmr_slots": "Youth Coach slots",
    "make_room": "Sell to make room",
}
ROW_LABELS: dict[str, str] = {}  # An MSWL line-up has no numbered rows.


def coaching_name(kind: CoachingKind) -> str:
    match kind:
        case "skill":
            return "skill"
        case "fitness":
            return "fitness"
        case _:
            assert_never(kind)


def undrawn_warning(game: Game, club: int, session: int) -> str:
    """One line-up is enough to avoid an NMR, so only a club with no match yet is at risk."""
    if not game.session.number < session <= PLAY_OFF_SESSION or game.fixtures_in(session, club):
        return ""
    return (
        "You may still be given a match in this session, and a session with no side is an NMR. "
        "If you will be away, give notice of absence on your desk."
    )
