"""What decides whether a match that was undone is still the same match."""

from engine.manager.match import play_match
from engine.manager.match.report import Report, SideReport
from engine.manager.match.sheet import Match, Side
from engine.match import rolling
from engine.rolls import SOMETHING_ELSE, RollInputs, Rolls


def match_inputs(match: Match, report: Report) -> RollInputs:
    """Anything not listed here, such as a substitute or an order, counts if it alters the play.

    So a player who stayed on the bench never counts.
    """
    chances = report.home.shot_chances, report.away.shot_chances
    return {
        "the home side": _side(match.home, report.home),
        "the away side": _side(match.away, report.away),
        "the referee": (match.referee.discipline, match.referee.homer),
        SOMETHING_ELSE: (rolling.course_of_play(report), chances),
    }


def roll_match(rolls: Rolls, number: int, match: Match, seed: str) -> Match:
    return rolling.roll_match(rolls, number, match, seed, play_match, match_inputs)[0]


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
