"""What a scouting report says of an MSWL club."""

from collections import Counter
from collections.abc import Sequence

from engine.match.scouting import Seen
from engine.mswl.match import AREA_NAMES, AREAS, OUTFIELD, Levels, SideReport
from engine.mswl.state import Game
from engine.mswl.team.fitness import is_fit
from engine.team.order_words import LabelledLines
from web.common.guide_tables import signed
from web.common.scouting import favourite, habit
from web.mswl.report import shape

SEALED_ORDERS = "Hardness and GPPs"


def facts(seen: Seen) -> LabelledLines:
    side = _side(seen)
    totals = zip(AREAS, side.normal_time.kickoff, strict=True)
    yield "Totals", " · ".join(f"{a}\N{NO-BREAK SPACE}{n}" for a, n in totals if n is not None)
    tactics = ["offside trap"] * side.offside_trap + ["played for a draw"] * side.play_for_draw
    yield "Shape", ", ".join([shape(side), *tactics])
    if seen.sheet:
        yield "Hardness", _placed(side.hardness) or "None"
    for name, levels in (("GPPs", side.gpp), ("Home", side.home_levels)):
        if levels:
            yield name, _placed(levels)


def habits(seen: Sequence[Seen]) -> list[str]:
    sides = [_side(each) for each in seen]
    totals = Counter(dict.fromkeys(OUTFIELD, 0))
    for side in sides:
        totals.update({area: getattr(side.normal_time.kickoff, area) for area in OUTFIELD})
    [(strongest, most), (_, next_most), _] = totals.most_common()
    found = [
        favourite("lined up", [shape(side) for side in sides], "formation"),
        f"had most levels in the {AREA_NAMES[strongest]} area" if most > next_most else "",
        habit("set an offside trap", [side.offside_trap for side in sides]),
        habit("played for a draw", [side.play_for_draw for side in sides]),
    ]
    if all(each.sheet for each in seen):
        hard = habit("used hardness", [side.hardness for side in sides])
        found += [habit("spent GPPs", [side.gpp for side in sides]), hard or "used no hardness"]
    return found


def tired(game: Game, club: int) -> LabelledLines:
    for player in game.clubs[club].players:
        if player.fitness < 0 and is_fit(player, game.settings) and not player.ban:
            yield player.name, f"tired or carrying a knock (fitness {signed(player.fitness)})"


def _side(seen: Seen) -> SideReport:
    assert isinstance(seen.report, SideReport)
    return seen.report


def _placed(levels: Levels) -> str:
    return ", ".join(f"{levels[area]} in {area}" for area in AREAS if area in levels)
