from dataclasses import replace

import pytest

from engine.mswl.clubs import Player
from engine.mswl.settings import FitnessSettings, Settings
from engine.mswl.team.fitness import fitness_after
from tests.engine.mswl.games import at, problems, run, suggested


@pytest.mark.parametrize(
    ("position", "before", "session", "after"),
    [
        ("Mf", 0, {"matches": 2}, 0),
        ("Mf", 0, {"matches": 3}, -1),
        ("Mf", 0, {"matches": 4}, -1),
        ("Gk", 0, {"matches": 3}, 0),
        ("Gk", 0, {"matches": 4}, -1),
        ("Mf", -4, {"matches": 0}, -3),
        ("Mf", 2, {"matches": 0}, 2),
        ("Mf", 0, {"matches": 0, "trained": True}, 0),
        ("Mf", 0, {"matches": 0, "coached": True}, 2),
        ("Mf", 2, {"matches": 3, "coached": True}, 2),
        ("Mf", 2, {"matches": 1, "coached": True, "injury": 4}, -1),
    ],
)
def test_fatigue_rest_coaching_and_injury_are_added_and_capped_once(
    position, before, session, after
):
    player = Player(number=1, name="A", position=position, age=2, skill=7, fitness=before)
    assert fitness_after(player, Settings(), **session) == after


def test_a_man_who_starts_at_minus_two_plays_his_fourth_match_at_minus_three():
    game, club = at(2, *["division-1"] * 4)
    orders = suggested(game)
    first = orders.lineups[min(orders.lineups)]
    seniors = {n: area for n, area in first.players.items() if not club.player(n).is_youth}
    player = club.player(max(seniors))
    player.fitness = -2
    orders = replace(orders, lineups=dict.fromkeys(orders.lineups, first))
    assert problems(game, orders) == {}
    sides = [played.match.home for played in run(game, orders).journal.played]
    assert [p.fitness for s in sides for p in s.players if p.name == player.name] == [
        -2,
        -2,
        -2,
        -3,
    ]


def test_the_gain_from_fitness_coaching_is_a_setting():
    player = Player(number=1, name="A", position="Mf", age=2, skill=7, fitness=-2)
    settings = Settings(fitness=FitnessSettings(coaching_gain=3))
    assert fitness_after(player, settings, matches=1, coached=True) == 1
