"""The optional rules in a league's sheets."""

import pytest

from engine.mswl import rulebook
from engine.mswl.optional.rivals import draw_rivals
from engine.mswl.sheet_rows import sheet_rows
from engine.problems import Refused
from tests.engine.mswl.games import new, sign
from tests.engine.mswl.moves import records, sheet
from tests.engine.switches import with_every_switch_on


@pytest.fixture
def game():
    game = new(clubs=8)
    game.settings = with_every_switch_on(game.settings)
    draw_rivals(game, "first site")
    return game


def moved(game, players=(), clubs=None):
    """`players` are cells for the first club's last players, and `clubs` for the first clubs."""
    squads, details = sheet_rows(game)
    last = len(game.clubs[1].players) - 1
    for place, cells in enumerate(players):
        squads[last - place] |= cells
    if clubs is not None:
        details = [row | {"rivals": clubs.get(n, "")} for n, row in enumerate(details, 1)]
    given = records(game, squads=sheet("squads", squads), clubs=sheet("clubs", details))
    after = rulebook.move_in(given, "second site", game.settings)
    assert rulebook.audit(after) == []
    return after


def test_rivals_acclimation_and_abilities_go_with_the_sheets(game):
    game.clubs[2].name = "Oak; Ash, and Elm/Yew"
    player = sign(game, game.clubs[1], "Mf", ability="slow-ager", matches_in={"Fw": 9, "Df": 2})
    game.clubs[1].acclimated = {player.number: "Fw"}
    after = moved(game)
    arrived = after.clubs[1].players[-1]
    assert (arrived.ability, arrived.matches_in) == ("slow-ager", {"Fw": 9, "Df": 2})
    assert after.clubs[1].acclimated == {arrived.number: "Fw"}
    assert [c.rivals for c in after.league_clubs] == [c.rivals for c in game.league_clubs]


def test_cells_are_read_as_people_type_them(game):
    second, third = game.clubs[2].name, game.clubs[3].name
    cells = {"position": "Mf", "acclimated": "FW", "acclimation": "fw:12;  DF 3"}
    after = moved(game, [cells], {1: f"{second.upper()} ,{third};"})
    assert after.clubs[1].players[-1].matches_in == {"Fw": 12, "Df": 3}
    assert [club.rivals for club in after.league_clubs[:4]] == [[2, 3], [1], [1], []]


def test_rivals_are_drawn_if_the_sheet_names_none(game):
    assert {len(club.rivals) for club in moved(game, clubs={}).league_clubs} <= {3, 4}


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        ([{"position": "Gk", "acclimated": "Df"}], "Only an outfield player"),
        ([{"position": "Mf", "acclimated": "Mf"}], "one of Sw, Df, Fw"),
        ([{"position": "Mf", "acclimation": "Gk 3"}], "each other outfield area"),
        ([{"position": "Mf", "acclimation": "5"}], "each other outfield area"),
        ([{"position": "Mf", "acclimated": "Fw"}] * 4, "3 acclimated players already"),
    ],
)
def test_an_impossible_acclimation_is_refused(game, players, cause):
    with pytest.raises(Refused, match=cause):
        moved(game, players)


def test_an_unknown_rival_or_too_many_are_refused(game):
    with pytest.raises(Refused, match="“nowhere”"):
        moved(game, clubs={1: "Nowhere"})
    with pytest.raises(Refused, match="5 rivals, and the rules allow 4"):
        moved(game, clubs=dict.fromkeys(range(2, 7), game.clubs[1].name))
