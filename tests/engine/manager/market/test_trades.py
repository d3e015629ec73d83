from dataclasses import replace
from datetime import timedelta

import pytest

from engine.manager.market import rules
from engine.problems import Refused
from tests.engine.markets import errors, manager_game, trade, warnings

SALE = trade({"players": (1,)}, {"cash": 200})


@pytest.mark.parametrize(("kind", "hours"), [("regular", 24), ("preseason", 72)])
def test_trade_blocks(kind, hours):
    game = manager_game()
    game.session = replace(game.session, kind=kind)
    assert rules.why_closed(game, timedelta(hours=hours)) is None
    with pytest.raises(Refused, match=f"pauses {hours} hours"):
        rules.make_trade(game, SALE, timedelta(hours=hours, seconds=-1))


@pytest.mark.parametrize(("declarer", "rival"), [(1, 2), (2, 1)])
def test_rivals_may_not_trade_whichever_declared(declarer, rival):
    game = manager_game()
    game.clubs[declarer].rivals = [rival]
    assert "rivals may not trade" in errors(rules.check_trade(game, SALE))


def test_a_traded_player_must_appear_in_five_matches_before_moving_on():
    game = manager_game()
    rules.make_trade(game, SALE, None)
    onward = trade({"players": (1,)}, {"cash": 200}, 2, 3)
    assert "5 more matches" in errors(rules.check_trade(game, onward))


def test_points_used_dps_bans_endurance_and_ability_move_with_a_player():
    game = manager_game()
    kept = {"points_used": 3, "dps": 8, "ban": 1, "endurance": 40, "ability": "leader"}
    vars(game.clubs[1].players[0]).update(kept)
    rules.make_trade(game, SALE, None)
    assert kept.items() <= vars(game.clubs[2].player(1)).items()


def test_a_traded_captain_loses_the_armband_and_a_reversal_gives_it_back():
    game = manager_game()
    game.clubs[1].captain = 1
    assert "is the captain" in warnings(rules.check_trade(game, SALE))
    deal = rules.make_trade(game, SALE, None)
    assert game.clubs[1].captain is None
    game.clubs[2].captain = 1
    rules.reverse_trade(game, deal)
    assert (game.clubs[1].captain, game.clubs[2].captain) == (1, None)


def test_the_limit_of_26_may_be_broken_only_in_preseason():
    game = manager_game(size=26)
    assert "at most 26" in errors(rules.check_trade(game, SALE))
    game.session = replace(game.session, kind="preseason")
    (problem,) = rules.check_trade(game, SALE)
    assert problem.warning


def test_a_sixth_multi_position_player_needs_one_to_go_the_other_way():
    game = manager_game()
    for player in (game.clubs[1].players[0], *game.clubs[2].players[:5]):
        player.position = "MA"
    assert "6 multi-position" in errors(rules.check_trade(game, SALE))
    assert rules.check_trade(game, trade({"players": (1,)}, {"players": (24,)})) == []


def test_robin_hood_is_warned_of_then_takes_the_excess_and_a_reversal_restores_it():
    game = manager_game()
    game.clubs[1].balances["k"], game.clubs[2].balances["CP"] = 3900, 65
    before = game.copy()
    offer = trade({"cps": 10, "cash": 50}, {"cash": 400})
    assert warnings(rules.check_trade(game, offer)) == (
        "proposer: Robin Hood: United would lose 250k above the limit of 4,000k. | "
        "partner: Robin Hood: City would lose 5 CPs above the limit of 70 CPs."
    )
    deal = rules.make_trade(game, offer, None)
    assert game.clubs[1].balances == {"k": 4000, "CP": 10}
    assert game.clubs[2].balances == {"k": 650, "CP": 70}
    rules.reverse_trade(game, deal)
    assert game == before
