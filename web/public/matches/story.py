"""What happened in a match: its commentary, key moments and scorers."""

from typing import NamedTuple

from engine.match.reports import BaseReport, End, Incident, IncidentKind

GOALS = ("goal", "penalty-goal")
# The icon and name of each kind of incident that the timeline shows.
KEY_MOMENTS: dict[IncidentKind, tuple[str, str]] = {
    "goal": ("goal", "Goal"),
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
            club=clubs[incident.side],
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
    times: dict[str, list[str]] = {}
    for moment in moments:
        if moment.is_goal and moment.incident.side == end:
            penalty = " (pen)" if moment.incident.kind == "penalty-goal" else ""
            times.setdefault(moment.incident.player, []).append(moment.clock + penalty)
    return [f"{player} {', '.join(clocks)}" for player, clocks in times.items()]
