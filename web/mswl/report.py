"""An MSWL report's own figures: Area Totals, and how attacks became goals."""

from typing import NamedTuple

from engine.mswl.match import AREA_NAMES, AREAS, Appearance, Area, PeriodReport, Report, SideReport
from engine.mswl.scouting.sealing import extra_levels
from leagues.documents import Data
from web.common.report_figures import DISCIPLINE, Versus, compared, penalty_goals, shooting

FIGURE_ON_PITCH = "level at kick-off"
# Each of the home side's outfield areas, and the away side's area that it meets.
CONTESTS: tuple[tuple[Area, Area], ...] = (("Fw", "Df"), ("Mf", "Mf"), ("Df", "Fw"))


class Contest(NamedTuple):
    home_area: str
    away_area: str
    totals: Versus
    home_attacks: int
    away_attacks: int


def figure(player: Appearance) -> str:
    return str(player.level)


def shape(side: SideReport) -> str:
    areas = [player.position for player in side.appearances]
    return "-".join(str(areas.count(area)) for area in AREAS[1:] if area != "Sw" or area in areas)


def analysis(report: Report, _file: Data | None) -> dict[str, object]:
    home, away = report.home, report.away
    periods = {"Normal time": _contests(home.normal_time, away.normal_time)}
    if home.extra_time and away.extra_time:
        periods["Extra time"] = _contests(home.extra_time, away.extra_time)
    home_penalty_goals, away_penalty_goals = penalty_goals(report)
    return {
        "statistics": [
            *compared(report, {"attacks": "Attacks"}),
            *shooting(report),
            *compared(report, {"hardness_level": "Hardness", **DISCIPLINE}),
        ],
        "periods": periods,
        "workings": [
            {
                "side": side,
                "opposing": opponents.normal_time.final,
                "rows": _workings(side),
                "funnel": _funnel(side, from_the_spot, report),
            }
            for side, opponents, from_the_spot in (
                (home, away, home_penalty_goals),
                (away, home, away_penalty_goals),
            )
        ],
    }


def _contests(home: PeriodReport, away: PeriodReport) -> list[Contest]:
    return [
        Contest(
            AREA_NAMES[own],
            AREA_NAMES[opposing],
            Versus("", getattr(home.final, own), getattr(away.final, opposing)),
            getattr(home.attacks, own),
            getattr(away.attacks, opposing),
        )
        for own, opposing in CONTESTS
    ]


def _workings(side: SideReport) -> list[tuple[str, list[int | None]]]:
    """The steps from the players' levels to the Area Totals, without any that changed nothing."""
    period = side.normal_time
    levels = [[each.level for each in side.appearances if each.position == a] for a in AREAS]
    rows: list[tuple[str, list[int | None]]] = [
        ("Players", [sum(area) if area else None for area in levels])
    ]
    sources = (
        ("Home advantage", side.home_levels),
        ("GPPs", side.gpp),
        ("Hardness", side.hardness),
        ("Playing for a draw", side.draw_levels),
    )
    # A sealed report doesn't say which source the levels came from.
    is_itemised = any(added for _, added in sources)
    for name, added in sources if is_itemised else [("Extra levels", extra_levels(side))]:
        if added:
            rows.append((name, [added.get(area) for area in AREAS]))
    for name, before, after in (
        ("Three Times Rule", period.uncut, period.kickoff),
        ("Cards and injuries", period.kickoff, period.final),
    ):
        if before != after:
            changes = zip(before, after, strict=True)
            rows.append((name, [(new or 0) - (old or 0) or None for old, new in changes]))
    return [*rows, ("Area Total", list(period.final))]


def _funnel(side: SideReport, from_the_spot: int, report: Report) -> list[tuple[str, int, str]]:
    """Each step's name, its count, and its bar's width as a percentage."""
    most = max(report.home.attacks, report.away.attacks, from_the_spot, 1)
    own_goals = side.goals - sum(player.goals for player in side.appearances)
    steps = [
        ("Attacks", side.attacks),
        ("Shots", side.shots),
        ("On target", side.on_target),
        ("Goals", side.goals - from_the_spot - own_goals),
    ]
    if from_the_spot:
        steps.append(("Penalty goals", from_the_spot))
    if own_goals:
        steps.append(("Own goals", own_goals))
    return [(name, count, f"{100 * count / most:.1f}") for name, count in steps]
