"""What decides whether a match that was undone is still the same match."""

from engine.match import rolling
from engine.mswl.match import play_match
from engine.mswl.match.report import Report, SideReport
from engine.mswl.match.sheet import Match
from engine.rolls import SOMETHING_ELSE, RollInputs, Rolls


def match_inputs(match: Match, report: Report) -> RollInputs:
    """Anything not listed here, such as an age or a Physio, counts if it alters the play."""
    return {
        "the home side": _side(report.home),
        "the away side": _side(report.away),
        SOMETHING_ELSE: rolling.course_of_play(report),
    }


def roll_match(rolls: Rolls, number: int, match: Match, seed: str) -> Match:
    return rolling.roll_match(rolls, number, match, seed, play_match, match_inputs)[0]


def _side(side: SideReport) -> list[object]:
    return [
        [(each.position, each.skill, each.level) for each in side.appearances],
        side.normal_time.kickoff,
        side.hardness,
        side.play_for_draw,
        side.offside_trap,
    ]
