"""What happened in a match: its commentary, key moments and scorers."""

from typing import NamedTuple

from engine.match.reports import GOALS, BaseReport, End, Incident, IncidentKind

SCORER_MARKS: dict[IncidentKind, str] = {"penalty-goal": " (pen)", "own-goal": " (og)"}
# The icon and name of each kind of incident that the timeline shows.
KEY_MOMENTS: dict[IncidentKind, tuple[str, str]] = {
    "goal": ("goal", "Goal"),
    "own-goal": ("goal", "Own goal"),
    "penalty-goal": ("goal", "Penalty scored"),
    "penalty-miss": ("missed", "Penalty missed"),
    "yellow": ("yellow", "Booked"),
    "red": ("red", "Sent off"),
    "injury": ("injury", "Injured"),
    "substitution": ("substitution", "Substitution"),
    "forfeit": ("missed", "Match forfeited"),
}
ICONS = KEY_MOMENTS | {
    "tactic": ("tactic", "Change of tactic"),
    "shootout-goal": ("goal", "Scored"),
    "shootout-miss": ("missed", "Missed"),
}


class Moment(NamedTuple):
    incident: Incident
    clock: str
    icon: str
    label: str
    club: str
    score: str
    is_goal: bool


def commentary(report: BaseReport) -> list[Moment]:
    clubs = {"home": report.home.name, "away": report.away.name, None: ""}
    return [
        Moment(
            incident,
            _clock(incident),
            *ICONS.get(incident.kind, ("", "")),
            club=clubs[incident.counts_for],
            score="{}–{}".format(*incident.score),
            is_goal=incident.kind in GOALS,
        )
        for incident in report.incidents
    ]


def _clock(incident: Incident) -> str:
    if incident.kind.startswith("shootout"):
        return "Pens"
    return f"{incident.minute}+{incident.added}′" if incident.added else f"{incident.minute}′"


def key_moments(moments: list[Moment]) -> list[Moment]:
    return [moment for moment in moments if moment.incident.kind in KEY_MOMENTS]


def shootout_kicks(moments: list[Moment], end: End) -> list[Moment]:
    kicks = (moment for moment in moments if moment.incident.kind.startswith("shootout"))
    return [kick for kick in kicks if kick.incident.side == end]


def scorers(moments: list[Moment], end: End) -> list[str]:
    """Each scorer with the times of his goals, in the order of their first goals."""
    times: dict[tuple[End | None, str], list[str]] = {}
    for moment in moments:
        if moment.is_goal and (goal := moment.incident).counts_for == end:
            mark = SCORER_MARKS.get(goal.kind, "")
            times.setdefault((goal.side, goal.player), []).append(moment.clock + mark)
    return [f"{player} {', '.join(clocks)}" for (_, player), clocks in times.items()]
