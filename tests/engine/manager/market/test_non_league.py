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
    best = {"skill": 12, "position": "DM", "endurance": -20}
    pool(game, {"skill": 11}, best, {"skill": 20, "position": "FW"})
    player = sign_from_non_league(game, game.clubs[1], "DF", Dice("seed"))
    assert (player.skill, player.embargo, player.is_available) == (12, 10, True)
    assert (game.clubs[1].cash, len(game.free_players)) == (880, 2)
    assert game.clubs[1].player(player.number) is player


@pytest.mark.parametrize("bar", [{"released_by": 1}, {"released_in": 2}, {"position": "DM"}])
def test_with_nobody_eligible_an_8_8_is_signed(bar):
    game = manager_game()
    club = game.clubs[1]
    club.balances["k"] = 80
    for player in club.players[:5]:
        player.position = "UT"
    pool(game, bar)
    player = sign_from_non_league(game, club, "DF", Dice("seed"))
    assert (player.position, player.age, player.skill, club.cash) == ("DF", 8, 8, 0)


@pytest.mark.parametrize(
    ("cash", "skill", "fee"),
    [(200, 20, 200), (199, 12, 120), (119, 8, 80), (79, 7, 70), (40, 4, 40), (39, 3, 0), (0, 3, 0)],
)
def test_a_club_gets_the_best_that_it_can_pay_for_down_to_a_free_sl_3(cash, skill, fee):
    game = manager_game()
    club = game.clubs[1]
    club.balances["k"] = cash
    pool(game, {"skill": 20}, {"skill": 12})
    player = sign_from_non_league(game, club, "DF", Dice("seed"))
    assert (player.skill, club.cash, club.debt("k")) == (skill, cash - fee, 0)


def test_a_ban_stays_with_a_released_player_so_he_is_not_signed_to_fill_a_side():
    game = manager_game()
    pool(game, {"skill": 20, "ban": 2}, {"skill": 12})
    assert sign_from_non_league(game, game.clubs[1], "DF", Dice("seed"), to_play=True).skill == 12
    player = sign_from_non_league(game, game.clubs[1], "DF", Dice("seed"))
    assert (player.skill, player.ban) == (20, 2)
