"""A Manager report's own figures: shot chances, strengths and ratings."""

from engine.manager.match import Appearance, Kickoff, Match, Report, SideReport
from engine.manager.match.duties import Duty, DutyKind, duties
from engine.manager.match.terms import TACTIC_NAMES
from leagues.documents import Data, from_data
from web.common.charts import LineChart, Mark, Series
from web.common.report_figures import DISCIPLINE, Versus, compared, shooting
from web.manager.why import why

FIGURE_ON_PITCH = "rating"
MARKS = {"goal": "●", "penalty-goal": "●", "tactic": "T", "substitution": "S", "red": "R"}
QUARTER_HOUR = 15
DUTIES: dict[DutyKind, str] = {
    "marking": "Marking",
    "a": "Aggressive",
    "p": "Passive",
    "exhausted": "Out of EL, and so passive",
}


def figure(player: Appearance) -> str:
    return f"{player.rating:.1f}"


def formation(side: SideReport) -> str:
    lines = zip(side.formation, ("SW", "DF", "MF", "WG", "FW"), strict=True)
    return ", ".join(f"{count}\N{NO-BREAK SPACE}{line}" for count, line in lines if count)


def shape(side: SideReport) -> str:
    return f"{TACTIC_NAMES[side.tactic]} · {formation(side)}"


def analysis(report: Report, file: Data | None) -> dict[str, object]:
    tackles = (sum(p.key_tackles for p in side.appearances) for side in (report.home, report.away))
    return {
        "statistics": [
            *shooting(report),
            *compared(report, {"offsides": "Offsides"}),
            Versus("Key tackles", next(tackles), next(tackles)),
            *compared(report, DISCIPLINE),
        ],
        "why": why(report),
        "strengths": _strengths(report.home.kickoff, report.away.kickoff),
        "chart": shot_chance_chart(report),
        "star": _man_of_the_match(report),
        "set_ups": _set_ups(from_data(Match, file), report.minutes) if file else [],
    }


def _strengths(home: Kickoff | None, away: Kickoff | None) -> list[Versus]:
    if home is None or away is None:
        return []
    return [
        Versus("Offence", round(home.offence, 1), round(away.offence, 1)),
        Versus("Defence", round(home.defence, 1), round(away.defence, 1)),
        Versus("Goal protection", round(home.gp, 1), round(away.gp, 1)),
        Versus("Shot chance", _percent(home.shot_chance), _percent(away.shot_chance), "%"),
    ]


def _set_ups(match: Match, minutes: int) -> list[dict[str, object]]:
    """Each side's team sheet and duties, which are in the match file but not in the report."""
    assert match.seed is not None
    return [
        {
            "side": side,
            "at_home": side is match.home and not match.neutral,
            "duties": [
                (label, lines)
                for kind, label in DUTIES.items()
                if (lines := [_duty(each, minutes) for each in found if each.kind == kind])
            ],
        }
        for side, found in zip((match.home, match.away), duties(match, match.seed), strict=True)
    ]


def _duty(duty: Duty, minutes: int) -> tuple[str, str]:
    """The player, and the minutes of his duty unless it lasted the whole match."""
    who = f"{duty.player} marked {duty.man}" if duty.man else duty.player
    return who, "" if (duty.first, duty.last) == (1, minutes) else f"{duty.first}′–{duty.last}′"


def shot_chance_chart(report: Report) -> LineChart:
    return LineChart(
        title="Each side's chance of a shot, minute by minute",
        series=[_shot_chances(side, report.minutes) for side in (report.home, report.away)],
        x_labels={minute: f"{minute}′" for minute in range(0, report.minutes + 1, QUARTER_HOUR)},
        unit="%",
        from_zero=True,
        steps=True,
        marks=[
            Mark(each.minute, MARKS[each.kind], each.text, int(each.side == "away"))
            for each in report.incidents
            if each.kind in MARKS
        ],
    )


def _percent(chance: float) -> float:
    return round(100 * chance, 1)


def _shot_chances(side: SideReport, minutes: int) -> Series:
    # Minute 1 starts at 0 on the clock.
    points = [(minute - 1, _percent(chance)) for minute, chance in side.shot_chances]
    return Series(side.name, [*points, (minutes, points[-1][1])] if points else [])


def _man_of_the_match(report: Report) -> dict[str, object] | None:
    if report.man_of_the_match is None:
        return None
    end, name = report.man_of_the_match
    side: SideReport = getattr(report, end)
    return {"club": side.name, "player": next(p for p in side.appearances if p.name == name)}
