"""Why a match in The Manager went as it did, in sentences. They use the report and nothing else."""

from collections.abc import Iterator
from math import fsum

from django.template.defaultfilters import pluralize

from engine.manager.match import Kickoff, Report, SideReport
from engine.manager.match.terms import TACTIC_NAMES
from engine.match.reports import GOALS, Incident
from web.common.report_figures import penalty_goals

CLEAR_LEAD = 1.25  # A side with this many times the other's chances had the better of the match.
TURNING_POINT = 0.75  # A change is worth a sentence if it moved this many chances to one side.


def why(report: Report) -> list[str]:
    """Paragraphs on the start, on what changed, and on the finishing."""
    home, away = report.home, report.away
    if lost := next((side for side in (home, away) if side.forfeited), None):
        return [f"{lost.name} had too few players to go on, and forfeited the match."]
    start = [_tactics(home, away)]
    if home.kickoff and away.kickoff:
        start += _strengths(report, home.kickoff, away.kickoff)
        course = list(_turning_point(report))
    else:
        course = [f"{_event(report, each)}." for each in report.incidents if each.kind == "red"]
    return [" ".join(each) for each in (start, course, list(_finishing(report))) if each]


def _tactics(home: SideReport, away: SideReport) -> str:
    first, second = TACTIC_NAMES[home.tactic], TACTIC_NAMES[away.tactic]
    if first == second:
        return f"Both sides started with the {first} tactic."
    return f"{home.name} started with the {first} tactic, and {away.name} with {second}."


def _strengths(report: Report, home: Kickoff, away: Kickoff) -> Iterator[str]:
    pairs = [(report.home, home), (report.away, away)]
    pairs.sort(key=lambda pair: -pair[1].shot_chance)
    (better, own), (worse, other) = pairs
    start = f"{_percent(own.shot_chance)} against {_percent(other.shot_chance)}"
    if own.shot_chance > CLEAR_LEAD * other.shot_chance:
        yield (
            f"{better.name} began on top, with an offence of {own.offence:.0f} against a defence "
            f"of {other.defence:.0f}, while {worse.name} had {other.offence:.0f} against "
            f"{own.defence:.0f}. The chance of a shot in each minute was {start}."
        )
    else:
        yield f"The sides began evenly matched: the chance of a shot in each minute was {start}."
    first, second = (_expected_chances(side, report.minutes) for side in (better, worse))
    yield (
        f"Over the match {better.name} could expect {first:.1f} chances and {worse.name} "
        f"{second:.1f}. Counting offsides, they had {better.shots + better.offsides} and "
        f"{worse.shots + worse.offsides}."
    )


def _turning_point(report: Report) -> Iterator[str]:
    """The change that moved the chances most. A goal moves them too, so its minute is left out."""

    def chances(minute: int) -> tuple[float, float]:
        return _chance_in(report.home, minute), _chance_in(report.away, minute)

    def swing(incident: Incident) -> float:
        (home, away), (home_after, away_after) = map(
            chances, (incident.minute, incident.minute + 1)
        )
        return abs(home_after - home - away_after + away) * (report.minutes - incident.minute)

    goals = {each.minute for each in report.incidents if each.kind in GOALS}
    changes = [
        each
        for each in report.incidents
        if each.kind in ("red", "injury", "tactic", "substitution")
        if each.minute not in goals and 0 < each.minute < report.minutes
    ]
    if (change := max(changes, key=swing, default=None)) and swing(change) >= TURNING_POINT:
        before, after = chances(change.minute), chances(change.minute + 1)
        moved = ", and ".join(
            f"from {_percent(old)} to {_percent(new)} for {side.name}"
            for side, old, new in zip((report.home, report.away), before, after, strict=True)
            if _percent(old) != _percent(new)
        )
        yield f"{_event(report, change)}. The chance of a shot then went {moved}."


def _event(report: Report, incident: Incident) -> str:
    club = (report.home if incident.side == "home" else report.away).name
    happened = {
        "red": f"{incident.player} of {club} was sent off",
        "injury": f"{incident.player} of {club} was injured",
        "tactic": f"{club} changed their tactic",
        "substitution": f"{club} brought on {incident.other}",
    }
    return f"In minute {incident.minute}, {happened[incident.kind]}"


def _finishing(report: Report) -> Iterator[str]:
    sides = report.home, report.away
    for side, penalties in zip(sides, penalty_goals(report), strict=True):
        if side.shots:
            shots = f"{side.shots} shot{pluralize(side.shots)}"
            play = f"scored {side.goals - penalties or 'none'} from {shots} in open play"
        else:
            play = "had no shot in open play"
        spot = f", and scored {penalties} penalt{pluralize(penalties, 'y,ies')}"
        yield f"{side.name} {play}{spot if penalties else ''}."
    winner, loser = sorted(sides, key=lambda side: -side.goals)
    if winner.goals > loser.goals and winner.shots < loser.shots:
        yield f"So {winner.name} won with fewer shots."


def _chance_in(side: SideReport, minute: int) -> float:
    return next(chance for first, chance in reversed(side.shot_chances) if first <= minute)


def _expected_chances(side: SideReport, minutes: int) -> float:
    ends = [first for first, _ in side.shot_chances[1:]] + [minutes + 1]
    spells = zip(side.shot_chances, ends, strict=True)
    return fsum((end - first) * chance for (first, chance), end in spells)


def _percent(chance: float) -> str:
    return f"{100 * chance:.1f}%"
