"""What is public of a sealed match: the Area Totals, but not which extra levels made them up."""

from collections import Counter
from dataclasses import replace

from engine.match.reports import BaseReport, End
from engine.mswl.match import (
    AREAS,
    DRAW_AREAS,
    OUTFIELD,
    Area,
    Levels,
    Match,
    MatchSettings,
    Report,
    Side,
    SideReport,
)
from engine.mswl.team.orders import LevelSource


def sealed_report(report: BaseReport) -> Report:
    assert isinstance(report, Report)
    home, away = (
        replace(side, home_levels={}, gpp={}, hardness={}, draw_levels={})
        for side in (report.home, report.away)
    )
    return replace(report, home=home, away=away)


def extra_levels(side: SideReport) -> Levels:
    """What all sources together added to each area that had any."""
    left = Counter({area: getattr(side.normal_time.uncut, area) or 0 for area in AREAS})
    for player in side.appearances:
        left[player.position] -= player.level
    return dict(+left)


def guessed_levels(side: SideReport, home: int, rules: MatchSettings) -> dict[LevelSource, Levels]:
    """A legal way to make up the side's extra levels, if it had `home` levels of home advantage.

    Free levels are used first. The rest are shared evenly between GPPs and hardness.
    """
    left = Counter(extra_levels(side))
    placed: dict[LevelSource, Levels] = {
        "home_levels": {},
        "draw_levels": {},
        "gpp": {},
        "hardness": {},
    }

    def place_one(source: LevelSource, areas: tuple[Area, ...], most: int, per_area: int) -> None:
        levels = placed[source]
        room = [area for area in areas if left[area] and levels.get(area, 0) < per_area]
        if room and sum(levels.values()) < most:
            area = max(room, key=left.__getitem__)
            levels[area] = levels.get(area, 0) + 1
            left[area] -= 1

    for _ in range(rules.draw_levels if side.play_for_draw else 0):
        place_one("draw_levels", DRAW_AREAS, rules.draw_levels, rules.draw_levels)
    for _ in range(home):
        place_one("home_levels", OUTFIELD, home, home)
    for _ in range(left.total()):
        place_one("gpp", AREAS, rules.max_gpp, rules.max_gpp_per_area)
        place_one("hardness", AREAS, rules.max_hardness, rules.max_hardness_per_area)
    return placed


def as_reported(match: Match, report: BaseReport, end: End) -> Side:
    assert isinstance(report, Report)
    side, seen = (match.home, report.home) if end == "home" else (match.away, report.away)
    rules = match.settings
    granted = rules.home_advantage(groundsman=side.groundsman)
    levels = guessed_levels(seen, granted if end == "home" and not match.neutral else 0, rules)
    return replace(
        side,
        home_levels=levels["home_levels"],
        draw_levels=levels["draw_levels"],
        gpp=levels["gpp"],
        hardness=levels["hardness"],
    )
