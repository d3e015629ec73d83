"""A match's report or odds, as lines for a terminal."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rich.cells import cell_len

from engine.match.odds import Odds
from engine.match.reports import GOALS, BaseAppearance, BaseReport

LABELS = {
    "goals": "Goals",
    "shots": "Shots in open play",
    "on_target": "On target",
    "penalties": "Penalties",
    "yellow": "Yellow cards",
    "red": "Red cards",
    "injuries": "Injuries",
    "offsides": "Offsides",
    "substitutions": "Substitutions",
    "shot_chance": "Shot chance",
}
REPORT_FIGURES = ("shots", "on_target", "penalties", "yellow", "red", "injuries")

Pair = tuple[str, float | None, float | None]  # A figure's name, and its value for each side.


def report_lines(report: BaseReport) -> Iterator[str]:
    home, away = report.home, report.away
    yield f"{home.name} {home.goals}-{away.goals} {away.name}"
    if report.extra_time:
        yield "After extra time"
    if home.shootout is not None:
        yield f"{home.shootout}-{away.shootout} on penalties"
    yield ""
    for incident in report.incidents:
        minute = f"{incident.minute}+{incident.added}" if incident.added else incident.minute
        scored = incident.kind in GOALS
        score = "{}-{}".format(*incident.score) if scored else ""
        yield f"{minute:>6}' {score:^5} {incident.text}"
    yield from side_by_side(
        ("Statistics", home.name, away.name),
        ((name, getattr(home, name), getattr(away, name)) for name in REPORT_FIGURES),
    )
    for side in (home, away):
        yield ""
        yield side.name
        width = max((cell_len(player.name) for player in side.appearances), default=0)
        for player in side.appearances:
            name = player.name + gap(player.name, width)
            yield f"  {player.position:<3}{name}  {player_notes(player)}".rstrip()


def player_notes(player: BaseAppearance) -> str:
    notes = {
        f"rated {player.rating or 0:.1f}": player.rating is not None,
        "came on": not player.started,
        f"scored {player.goals}": player.goals,
        f"set up {player.assists}": player.assists,
        "booked": player.yellow,
        "sent off": player.red,
        "injured": player.injured,
    }
    return ", ".join(note for note, applies in notes.items() if applies)


def odds_lines(odds: Odds, home: str, away: str) -> Iterator[str]:
    yield f"{home} v {away}, played {odds.runs:,} times"
    yield ""
    yield f"{odds.home_win:>7.1%}  {home} win"
    yield f"{odds.draw:>7.1%}  Draw"
    yield f"{odds.away_win:>7.1%}  {away} win"
    if odds.home_shootout_win:
        yield f"{odds.home_shootout_win:>7.1%}  Draw, and {home} win the shootout"
    yield from side_by_side(
        ("At kick-off", home, away), paired(odds.home.kickoff, odds.away.kickoff)
    )
    yield from side_by_side(("Per match", home, away), paired(odds.home.mean, odds.away.mean))
    for name, side in ((home, odds.home), (away, odds.away)):
        yield ""
        yield f"Goals per match for {name}"
        for scorer, goals in sorted(side.scorers.items(), key=lambda pair: -pair[1]):
            if round(goals, 2):
                yield f"{goals:>7.2f}  {scorer}"


def paired(home: Mapping[str, Any], away: Mapping[str, Any]) -> Iterator[Pair]:
    for name, figure in home.items():
        if isinstance(figure, Mapping):
            yield from ((f"{part} {name}", figure[part], away[name][part]) for part in figure)
        else:
            yield name, figure, away[name]


def side_by_side(heading: tuple[str, str, str], figures: Iterable[Pair]) -> Iterator[str]:
    rows = [heading]
    rows += [(LABELS.get(name, name), number(home), number(away)) for name, home, away in figures]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    yield ""
    for label, home, away in rows:
        yield f"{label:<{widths[0]}}  {gap(home, widths[1])}{home}  {gap(away, widths[2])}{away}"


def gap(text: str, width: int) -> str:
    """The spaces that fill the column. On a terminal an accent has no width, and 山 has two."""
    return " " * (width - cell_len(text))


def number(figure: float | None) -> str:
    if figure is None:
        return "-"
    if isinstance(figure, int):
        return str(figure)
    return f"{figure:.3f}" if 0 < figure < 0.1 else f"{figure:.2f}"
