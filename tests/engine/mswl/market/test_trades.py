from dataclasses import replace
from datetime import timedelta

import pytest

from engine.mswl.clubs import SBY
from engine.mswl.market import rules
from engine.problems import Refused
from tests.engine.markets import errors, mswl_game, new_player, resize, trade

SALE = trade({"players": (1,)}, {"cash": 200})


def test_trades_are_made_48_hours_or_more_before_a_regular_deadline():
    game = mswl_game()
    assert rules.why_closed(game, timedelta(hours=48)) is None
    with pytest.raises(Refused, match="pauses 48 hours"):
        rules.make_trade(game, SALE, timedelta(hours=48, seconds=-1))


def test_a_close_season_auction_does_not_pause_trading():
    game = mswl_game()
    game.session = replace(game.session, kind="auction")
    assert rules.why_closed(game, timedelta(minutes=1)) is None


def test_a_backroom_boy_needs_no_squad_room_and_cannot_be_loaned():
    game = mswl_game(size=30)
    coach = new_player(game, position="Coach", age=1, skill=0)
    game.clubs[1].staff.append(coach)
    rules.make_trade(game, trade({"staff": (coach.number,)}, {"cash": 160}), None)
    assert (game.clubs[1].staff, game.clubs[2].staff) == ([], [coach])
    back = trade({"cash": 160}, {"staff": (coach.number,)})
    assert "would be a loan" in errors(rules.check_trade(game, back))


def test_no_trade_takes_a_squad_above_30():
    game = mswl_game(size=30)
    assert "City would have 31 players" in errors(rules.check_trade(game, SALE))
    assert rules.check_trade(game, trade({"players": (1,)}, {"players": (31,)})) == []


def test_a_squad_that_aging_left_short_can_mend_itself_a_player_at_a_time():
    game = mswl_game()
    resize(game, 2, 15)
    assert rules.check_trade(game, SALE) == []


def test_cps_and_youth_cup_stand_ins_cannot_be_traded():
    game = mswl_game()
    game.clubs[2].balances["CP"] = 10
    assert "CPs can't be" in errors(rules.check_trade(game, trade({"cash": 5}, {"cps": 1})))
    game.clubs[1].players[0].age, game.clubs[1].players[0].skill = SBY, 0
    assert "Youth Cup" in errors(rules.check_trade(game, SALE))
