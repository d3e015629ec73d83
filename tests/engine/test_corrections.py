import pytest

from engine.league_records import LeagueRecords
from engine.rulebooks import RULEBOOKS
from engine.spreadsheets import Sheet

EXTREMES = {
    "mswl": {"age": "XX", "skill": "17", "fitness": "-20", "ban": "30", "dps": "300"},
    "manager": {"age": "0", "skill": "99", "fitness": "-500", "progress": "9999"},
}


@pytest.mark.parametrize(("rules", "position"), [("mswl", "Mf"), ("manager", "MF")])
def test_any_player_who_can_move_in_fits_the_form_that_corrects_him(rules, position):
    rulebook = RULEBOOKS[rules]
    lines = {
        n: {"club": f"Club {n % 4}", "name": f"Pike {n}", "position": position, **EXTREMES[rules]}
        for n in range(1, 85)
    }
    game = rulebook.move_in(LeagueRecords(squads=Sheet("squads", lines)), "seed")
    player = game.clubs[1].players[0]
    figures = rulebook.corrections.player_figures(game, player)
    assert [figure.label for figure in figures if figure.read(player) not in figure.allowed] == []
