"""What decides whether a match that was undone is still the same match."""

from engine.match.rolling import course_of_play
from engine.mswl.match.report import Report, SideReport
from engine.mswl.match.sheet import Match
from engine.rolls import SOMETHING_ELSE, RollInputs


def match_inputs(match: Match, report: Report) -> RollInputs:
    """Anything not listed here, such as an age or a Physio, counts if it alters the play."""
    return {
        "the home side": _side(report.home),
        "the away side": _side(report.away),
        SOMETHING_ELSE: course_of_play(report),
    }


def _side(side: SideReport) -> list[object]:
    return [
        [(each.position, each.skill, each.level) for each in side.appearances],
        side.normal_time.kickoff,
        side.hardness,
        side.play_for_draw,
        side.offside_trap,
    ]
