import pytest

from engine.mswl.audit import audit
from tests.engine.mswl.games import hire, new


def first_player(**figures):
    return lambda game: vars(game.clubs[1].players[0]).update(figures)


FAULTS = {
    "the squad is 17": lambda game: setattr(game.clubs[1], "players", game.clubs[1].players[:17]),
    "the k balance is -1": lambda game: game.clubs[1].balances.update(k=-1),
    "seat in division 0": lambda game: setattr(game.clubs[1], "division", 0),
    "not a backroom role": lambda game: hire(game, game.clubs[1], "Chef"),
    "age is 3": lambda game: hire(game, game.clubs[1], "Coach", age=3),
    "not a type of player": first_player(position="WG"),
    "the Skill Level is 18": first_player(skill=18),
    "the Fitness Modifier is 3": first_player(fitness=3),
    "coaching is 4": first_player(coached=4),
    "next level is 1": first_player(progress=1),
    "waits for next season is 1": first_player(deferred_ban=1),
    "Transfers are closed": lambda game: setattr(game, "transfers_open", False),
}


@pytest.mark.parametrize("words", FAULTS)
def test_the_audit_names_each_broken_limit(words):
    game = new()
    FAULTS[words](game)
    [fault] = audit(game)
    assert words in fault
