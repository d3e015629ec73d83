import pytest

from engine.inputs import Size
from engine.market.lots import AuctionLot
from engine.rulebooks import RULEBOOKS
from engine.season.calendar import Result

DRAW = Result(home_goals=0, away_goals=0)


def first_player(game, club=1):
    return game.clubs[club].players[0]


def first_fixture(**figures):
    return lambda game: vars(game.fixtures[0]).update(figures)


FAULTS = {
    "in 2 places at once": lambda game: game.free_players.append(first_player(game)),
    "2 players are called": lambda game: setattr(
        first_player(game), "name", game.clubs[1].players[1].name.upper()
    ),
    "2 clubs are called": lambda game: setattr(game.clubs[1], "name", game.clubs[2].name.upper()),
    "player 1 is missing": lambda game: setattr(first_player(game), "name", " "),
    "stadium of club 1 has a character": lambda game: setattr(game.clubs[1], "stadium", "A\nB"),
    "is 100, above the most": lambda game: setattr(first_player(game), "skill", 100),
    "all meet twice": lambda game: game.fixtures.pop(0),
    "not between two of the game's clubs": first_fixture(away=99),
    "played early": first_fixture(result=DRAW),
    "never played": first_fixture(session=-1),
    "needed a winner": first_fixture(result=DRAW, decider="shootout"),
    "not in the open session": lambda game: game.lots.append(
        AuctionLot(number=99, season=1, session=5, reserve=1)
    ),
}


@pytest.mark.parametrize("rules", RULEBOOKS)
@pytest.mark.parametrize("words", FAULTS)
def test_the_audit_names_each_broken_limit(rules, words):
    rulebook = RULEBOOKS[rules]
    game = rulebook.new_game(Size(divisions=1, clubs=4), "audit")
    assert rulebook.audit(game) == []
    FAULTS[words](game)
    assert any(words in fault for fault in rulebook.audit(game))


def test_the_audit_calls_the_preseason_by_its_name():
    rulebook = RULEBOOKS["manager"]
    game = rulebook.new_game(Size(divisions=1, clubs=4), "audit")
    first_fixture(session=0, result=DRAW, referee=999)(game)
    faults = " ".join(rulebook.audit(game))
    assert "in preseason, was played early" in faults
    assert "in preseason, has no referee" in faults
