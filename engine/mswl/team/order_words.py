"""What the parts of MSWL orders are called, on the form and on a team sheet."""

from typing import assert_never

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
