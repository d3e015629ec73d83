import pytest

from engine.manager.audit import audit
from tests.engine.manager.season.games import make, run


def first_player(game):
    return game.clubs[1].players[0]


FAULTS = {
    "cash is 4001": lambda game: game.clubs[1].balances.update(k=4001),
    "the CP balance is -1": lambda game: game.clubs[1].balances.update(CP=-1),
    "OTF is 11": lambda game: setattr(game.clubs[1], "otf", 11),
    "the roster is 20": lambda game: setattr(game.clubs[1], "players", game.clubs[1].players[:20]),
    "captain is not on the roster": lambda game: setattr(game.clubs[1], "captain", 999),
    "a rival is not another club": lambda game: setattr(game.clubs[1], "rivals", [1]),
    "age is 10": lambda game: setattr(first_player(game), "age", 10),
    "PU is 8": lambda game: setattr(first_player(game), "points_used", 8),
    "EL is 101": lambda game: setattr(first_player(game), "endurance", 101),
    "the table's clubs": lambda game: game.competitions[0].groups[""].pop(),
    "has no referee": lambda game: setattr(game.fixtures[-1], "referee", None),
}


@pytest.mark.parametrize("words", FAULTS)
def test_the_audit_names_each_broken_limit(words):
    game = run(make(divisions=1, clubs=4), 1)
    assert audit(game) == []
    FAULTS[words](game)
    assert any(words in fault for fault in audit(game))
