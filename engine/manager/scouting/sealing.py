"""What is public of a sealed match: who played where, the tactics used, and what happened.

Marking, aggression, the home bonus, conditionals and unused substitutes are not. The strengths and
shot chances are held back with them, because the first three could be worked out from those.
"""

from dataclasses import replace

from engine.manager.match import Match, PlayerConditional, Report, Side
from engine.manager.match.phrases import PHRASES
from engine.manager.match.terms import AGGRESSION_NAMES, POSITIONS
from engine.match.reports import BaseReport, End, Incident

AGGRESSION_PHRASES = [phrase for key in AGGRESSION_NAMES for phrase in PHRASES[f"plays-{key}"]]


def sealed_report(report: BaseReport) -> Report:
    assert isinstance(report, Report)
    home, away = (
        replace(side, kickoff=None, shot_chances=()) for side in (report.home, report.away)
    )
    incidents = [told for told in map(_without_aggression, report.incidents) if told.text]
    return replace(report, home=home, away=away, incidents=incidents)


def _without_aggression(incident: Incident) -> Incident:
    if incident.kind != "move":
        return incident
    text = incident.text
    for phrase in AGGRESSION_PHRASES:
        text = text.replace(phrase.format(player=incident.player), "")
    return replace(incident, text=text.strip())


def as_reported(match: Match, report: BaseReport, end: End) -> Side:
    """Each substitution that no injury or card forced is made at the same minute again."""
    assert isinstance(report, Report)
    side, seen = (match.home, report.home) if end == "home" else (match.away, report.away)
    listed = {
        player.name: replace(player, plays=None, aggression="n", marks=())
        for player in (*side.players, *side.substitutes)
    }
    places = {
        each.name: position
        for each in seen.appearances
        for position in POSITIONS
        if position == each.position
    }
    own = [each for each in report.incidents if each.side == end]
    forced = {each.minute for each in own if each.kind in ("injury", "red")}
    substitutions = [
        PlayerConditional(
            when=f"T>={each.minute}", player=each.player, on=each.other, plays=places[each.other]
        )
        for each in own
        if each.kind == "substitution" and each.minute not in forced
    ]
    starters = [
        replace(listed[p.name], plays=places[p.name]) for p in seen.appearances if p.started
    ]
    # A side that forfeited before kick-off has no appearances, and one player forfeits again.
    stand_in = replace(listed[min(listed)], plays="GK")
    return replace(
        side,
        players=tuple(starters or [stand_in]),
        substitutes=tuple(listed[each.name] for each in seen.appearances if not each.started),
        home_bonus=match.settings.least_home_bonus,
        team_conditionals=(),
        player_conditionals=tuple(substitutions[: match.settings.player_conditionals]),
        comments=(),
        assistant=True,
    )
