from dataclasses import replace

import pytest

from engine.dice import Dice
from engine.manager.market import rules
from engine.manager.market.non_league import sign_from_non_league
from engine.problems import Refused
from tests.engine.markets import manager_game, new_player, warnings


def test_a_released_player_joins_the_pool_for_nothing_even_in_a_trade_block():
    game = manager_game()
    game.transfers_open = False
    club = game.clubs[1]
    club.captain, club.players[0].embargo = 1, 10
    assert rules.guide_value(game, club.players[0]) is None
    rules.let_go(game, 1, 1)
    (player,) = game.free_players
    assert (player.number, player.released_by, player.released_in) == (1, 1, 2)
    assert (club.player(1), club.captain, club.cash) == (None, None, 1000)
    assert rules.guide_value(game, player) == 100


def test_a_roster_goes_below_21_only_in_preseason():
    game = manager_game(size=21)
    with pytest.raises(Refused, match="at least 21"):
        rules.let_go(game, 1, 1)
    game.session = replace(game.session, kind="preseason")
    assert "allowed in preseason" in warnings(rules.parting(game, 1, 1).problems)
    for number in range(1, 11):
        rules.let_go(game, 1, number)
    with pytest.raises(Refused, match="at least 11"):
        rules.let_go(game, 1, 11)


def pool(game, *players):
    released = {"released_by": 2, "released_in": 1}
    game.free_players = [new_player(game, **released | fields) for fields in players]


def test_the_best_in_the_position_is_signed_for_10k_a_level_ready_to_play():
    game = manager_game()
    best = {"skill": 12, "position": "DM", "ban": 1, "endurance": -20}
    pool(game, {"skill": 11}, best, {"skill": 20, "position": "FW"})
    player = sign_from_non_league(game, game.clubs[1], "DF", Dice("seed"))
    assert (player.skill, player.embargo, player.is_available) == (12, 10, True)
    assert (game.clubs[1].cash, len(game.free_players)) == (880, 2)
    assert game.clubs[1].player(player.number) is player


@pytest.mark.parametrize("bar", [{"released_by": 1}, {"released_in": 2}, {"position": "DM"}])
def test_with_nobody_eligible_an_8_8_is_signed_and_the_fee_stops_at_a_balance_of_0(bar):
    game = manager_game()
    club = game.clubs[1]
    club.balances["k"] = 30
    for player in club.players[:5]:
        player.position = "UT"
    pool(game, bar)
    player = sign_from_non_league(game, club, "DF", Dice("seed"))
    assert (player.position, player.age, player.skill, club.cash) == ("DF", 8, 8, 0)
