"""What a scouting report says of a club in The Manager."""

from collections.abc import Sequence

from engine.manager.match import MatchPlayer, Side, SideReport
from engine.manager.match.terms import AGGRESSION_NAMES, TACTIC_NAMES
from engine.manager.state import Game
from engine.manager.team.selection import minutes_left
from engine.match.scouting import Seen
from engine.team.order_words import LabelledLines
from web.common.scouting import favourite, habit
from web.manager.report import formation

SEALED_ORDERS = "Marking, aggression and conditionals"


def facts(seen: Seen) -> LabelledLines:
    side, sheet = _side(seen), seen.sheet
    yield "Tactic", TACTIC_NAMES[side.tactic]
    yield "Shape", formation(side)
    if figures := side.kickoff:
        yield (
            "Strength",
            f"GP {figures.gp:.0f} · DEF {figures.defence:.0f} · OFF {figures.offence:.0f}",
        )
    if isinstance(sheet, Side):
        yield "Marking", ", ".join(f"{p.name} on {p.marks[0]}" for p in _markers(sheet)) or "None"
        for key, name in AGGRESSION_NAMES.items():
            if key != "n" and (names := [p.name for p in sheet.players if p.aggression == key]):
                yield name.capitalize(), ", ".join(names)


def habits(seen: Sequence[Seen]) -> list[str]:
    sides = [_side(each) for each in seen]
    found = [
        favourite("started with", [TACTIC_NAMES[side.tactic] for side in sides], "tactic"),
        habit("had a sweeper", [side.formation[0] for side in sides]) or "had no sweeper",
    ]
    sheets = [each.sheet for each in seen if isinstance(each.sheet, Side)]
    if len(sheets) == len(seen):
        rough = [any(p.aggression in ("a", "d") for p in sheet.players) for sheet in sheets]
        marking = habit("ordered marking", [_markers(sheet) for sheet in sheets])
        found += [habit("had aggressive or dirty players", rough), marking or "marked nobody"]
    return found


def tired(game: Game, club: int) -> LabelledLines:
    rules = game.settings.match
    for player in game.clubs[club].players:
        if player.is_available and (lasts := minutes_left(player, rules, "n")) < rules.minutes:
            yield player.name, f"tired (EL {player.endurance}, good for {lasts} min)"


def _side(seen: Seen) -> SideReport:
    assert isinstance(seen.report, SideReport)
    return seen.report


def _markers(sheet: Side) -> list[MatchPlayer]:
    return [player for player in sheet.players if player.marks and player.plays == "DF"]
