"""Every field of each game's orders gets through the form, and through a team sheet.

When you add a field to the orders, the first test fails until an example here uses it.
"""

import re
from dataclasses import MISSING, fields, is_dataclass

import pytest

from engine.manager.match import Comment, TeamConditional
from engine.manager.team import orders as manager
from engine.mswl.team import orders as mswl
from engine.problems import Problem
from engine.rulebooks import RULEBOOKS
from engine.team_sheet.format import TeamSheet
from engine.team_sheet.printing import print_sheet
from engine.team_sheet.reading import read_sheet
from leagues.models import Game
from tests.engine.team_sheet.contexts import numbered_context
from web.desk.orders.conversion import read_form, write_form

FIXTURE = 7
EXAMPLES = {
    "mswl": mswl.Orders(
        lineups={
            FIXTURE: mswl.Lineup(
                players={1: "Gk", 2: "Df"},
                home_levels={"Df": 1},
                gpp={"Mf": 2},
                hardness={"Fw": 3},
                draw_levels={"Df": 4},
                play_for_draw=True,
                offside_trap=True,
            )
        },
        coaching=[mswl.Coaching(player=4, kind="skill"), mswl.Coaching(player=3, kind="fitness")],
        training=[5],
        nmr_slots=[6, 6],
        make_room=[9, 8],
    ),
    "manager": manager.Orders(
        lineups={
            FIXTURE: manager.Lineup(
                starters=(manager.Starter(player=1, plays="DF", aggression="d", marks=(8, 9)),),
                substitutes=(manager.Substitute(player=2, aggression="p", marks=(10,)),),
                tactic="B",
                home_bonus=10,
                team_conditionals=(TeamConditional(when="T>=60 G<=-1", tactic="P"),),
                player_conditionals=(
                    manager.Instruction(when="T>=30", player=1, aggression="n"),
                    manager.Instruction(when="T>=70", player=1, on=2, plays="MF"),
                ),
                comments=(Comment(when="G>=1", text="Easy"),),
                coaching=("OTF", 3),
            )
        },
        preseason=manager.Preseason(captain=1),
    ),
}
# The form has no fields for these. It passes them on from the orders that were last sent.
SET_ON_ANOTHER_PAGE = {"mswl": [], "manager": ["preseason"]}

pytestmark = pytest.mark.parametrize("rules", RULEBOOKS)


def default(field):
    return field.default if field.default_factory is MISSING else field.default_factory()


def parts(value):
    """Every dataclass in the orders, apart from those that are set on another page."""
    if is_dataclass(value):
        yield value
        names = {field.name for field in fields(value)}
        value = [getattr(value, name) for name in names.difference(*SET_ON_ANOTHER_PAGE.values())]
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        for each in value:
            yield from parts(each)


def test_the_example_uses_every_field(rules):
    unused, used = set(), set()
    for part in parts(EXAMPLES[rules]):
        for field in fields(part):
            group = unused if getattr(part, field.name) == default(field) else used
            group.add(f"{type(part).__name__}.{field.name}")
    assert unused - used == set()


def test_the_form_reads_back_every_field_that_it_wrote(rules):
    game, orders = Game(rules=rules), EXAMPLES[rules]
    sent = type(orders)(**{name: getattr(orders, name) for name in SET_ON_ANOTHER_PAGE[rules]})
    assert read_form(game, write_form(game, orders), sent) == (orders, [])


def test_dropping_errors_keeps_every_other_field(rules):
    form, orders = RULEBOOKS[rules].starting, EXAMPLES[rules]
    assert form.without_errors(orders, [Problem("lineups.99.coaching", "Too dear.")]) == orders


def test_a_team_sheet_reads_back_every_field_that_it_printed(rules):
    sheet, context = TeamSheet(orders=EXAMPLES[rules]), numbered_context([FIXTURE])
    own = RULEBOOKS[rules].team_sheet
    text = print_sheet(own, context, sheet)
    assert read_sheet(own, context, text, RULEBOOKS[rules].Orders()).sheet == sheet
    named = {int(number) for number in re.findall(r"Player(\d+)", text)}
    assert named == own.players_in(EXAMPLES[rules])
