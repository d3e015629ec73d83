"""What decides whether a match that was undone is still the same match."""

from engine.manager.match.report import Report, SideReport
from engine.manager.match.sheet import Match, Side
from engine.match.rolling import course_of_play
from engine.rolls import SOMETHING_ELSE, RollInputs


def match_inputs(match: Match, report: Report) -> RollInputs:
    """Anything not listed here, such as a substitute or an order, counts if it alters the play.

    So a player who stayed on the bench never counts.
    """
    chances = report.home.shot_chances, report.away.shot_chances
    return {
        "the home side": _side(match.home, report.home),
        "the away side": _side(match.away, report.away),
        "the referee": (match.referee.discipline, match.referee.homer),
        SOMETHING_ELSE: (course_of_play(report), chances),
    }


def _side(side: Side, report: SideReport) -> list[object]:
    listed = {player.name: player for player in (*side.players, *side.substitutes)}
    starters = [(each.position, listed[each.name]) for each in report.appearances if each.started]
    return [
        [(plays, each.skill, each.aggression, len(each.marks)) for plays, each in starters],
        side.tactic,
        side.otf,
        side.morale,
        side.home_bonus,
    ]
