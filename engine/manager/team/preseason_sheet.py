"""The preseason choices on a team sheet. Any one of their lines replaces all that were sent."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.manager.match.terms import ABILITY_NAMES, POSITION_NAMES
from engine.manager.team.orders import Preseason
from engine.team_sheet.format import SheetContext, Sources
from engine.team_sheet.layout import Labels
from engine.team_sheet.names import in_quotes
from engine.team_sheet.statements import Statement

LABELS: Labels = {
    "Preseason": (),
    "Buy CPs": ("CPs",),
    "Captain": (),
    "Rivals": ("Rival",),
    "Ability": (),
    "Swansong": (),
    "Bosman position": ("Bosman",),
    "Bosman name": (),
}
_FIELDS = {"Buy CPs": "cps"}  # Each other label is the name of its field.
_ABILITY = re.compile(r"(.+?) for (.+)", re.IGNORECASE)


def choice_lines(choices: Preseason, context: SheetContext) -> Iterator[str]:
    if choices == Preseason():
        return
    name = context.squad.write
    yield "Preseason:"
    if choices.cps is not None:
        yield f"Buy CPs: {choices.cps}"
    if choices.captain is not None:
        yield f"Captain: {name(choices.captain)}"
    if choices.rivals:
        yield f"Rivals: {', '.join(map(context.clubs.write, choices.rivals))}"
    if choices.ability and choices.ability_player is not None:
        yield f"Ability: {ABILITY_NAMES[choices.ability]} for {name(choices.ability_player)}"
    elif choices.no_ability:
        yield "Ability: none"
    if choices.swansong is not None:
        yield f"Swansong: {name(choices.swansong)}"
    elif choices.no_swansong:
        yield "Swansong: none"
    if choices.bosman_position:
        yield f"Bosman position: {choices.bosman_position}"
    if choices.bosman_name:
        yield f"Bosman name: {in_quotes(choices.bosman_name)}"


def read_choices(
    statements: Sequence[Statement], context: SheetContext, sources: Sources
) -> Preseason:
    """A line that is left out, or left empty, is the assistant's to decide."""
    choices = Preseason()
    sources["preseason"] = statements[0]
    for line in statements:
        field = _FIELDS.get(line.label, line.label.lower().replace(" ", "_"))
        sources[f"preseason.{field}"] = line
        if line.value:
            choices = _with_choice(choices, line, context)
    return choices


def _with_choice(choices: Preseason, line: Statement, context: SheetContext) -> Preseason:
    match line.label, line.is_none:
        case "Ability", True:
            return replace(choices, no_ability=True)
        case "Swansong", True:
            return replace(choices, no_swansong=True)
        case "Buy CPs", is_none:
            return replace(choices, cps=0 if is_none else line.whole_number())
        case _, True:
            return choices
        case "Captain", _:
            return replace(choices, captain=line.name(line.value, context.squad))
        case "Rivals", _:
            rivals = tuple(line.name(item, context.clubs) for item in line.items())
            return replace(choices, rivals=rivals)
        case "Swansong", _:
            return replace(choices, swansong=line.name(line.value, context.squad))
        case "Bosman position", _:
            position = line.choice(line.value, POSITION_NAMES, "a position")
            return replace(choices, bosman_position=position)
        case "Bosman name", _:
            return replace(choices, bosman_name=line.free_text(line.value))
        case "Ability", _ if parts := _ABILITY.fullmatch(line.value):
            ability = line.choice(parts[1], ABILITY_NAMES, "an ability")
            player = line.name(parts[2], context.squad)
            return replace(choices, ability=ability, ability_player=player)
        case "Ability", _:
            line.refuse("Write it like “Ability: Playmaker for Vogt”.")
        case _:
            line.refuse("Give each choice a line of its own, like “Captain: Vogt”.")
    return choices
