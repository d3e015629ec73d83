import pytest

from engine.mswl.clubs import APP, SBY
from engine.mswl.market import rules
from engine.mswl.market.sales import force_sale, value
from engine.problems import Refused
from tests.engine.markets import errors, mswl_game, new_player, trade


@pytest.mark.parametrize(
    ("age", "skill", "progress", "worth"),
    [
        (2, 12, 0, 500),
        (1, 8, 3, 360),
        (APP, 5, 3, 255),
        (SBY, 3, 2, 100),
        (SBY, 0, 0, 0),
        (7, 9, 0, 0),
        (8, 9, 0, 0),
    ],
)
def test_non_league_value(age, skill, progress, worth):
    game = mswl_game(size=0)
    assert value(new_player(game, age=age, skill=skill, progress=progress), game.settings) == worth


def test_a_sold_player_leaves_the_game_for_his_value():
    game = mswl_game()
    pike = game.clubs[1].players[0]
    assert rules.parting(game, 1, 1).price == rules.guide_value(game, pike) == 400
    rules.let_go(game, 1, 1)
    assert game.clubs[1].cash == 1400
    assert game.journal.departed == [pike]
    assert pike not in game.everyone()
    assert game.journal.entries[0].cause == ("player", 1)


def test_no_sale_takes_a_squad_below_18():
    game = mswl_game(size=19)
    rules.let_go(game, 1, 1)
    assert "at least 18" in errors(rules.parting(game, 1, 2).problems)
    with pytest.raises(Refused, match="at least 18"):
        rules.let_go(game, 1, 2)


def test_only_a_forced_sale_is_made_after_the_transfer_deadline():
    game = mswl_game()
    game.transfers_open = False
    with pytest.raises(Refused, match="transfer deadline"):
        rules.let_go(game, 1, 1)
    force_sale(game, game.clubs[1], game.clubs[1].players[0])
    assert game.clubs[1].cash == 1400


@pytest.mark.parametrize(("age", "worth"), [(1, 160), (2, 80)])
def test_a_backroom_boy_has_a_nominal_value_but_cannot_be_sold(age, worth):
    game = mswl_game()
    physio = new_player(game, position="Physio", age=age)
    game.clubs[1].staff.append(physio)
    assert rules.guide_value(game, physio) == worth
    with pytest.raises(Refused, match="not sold to the non-league"):
        rules.let_go(game, 1, physio.number)


def test_stand_ins_do_not_count_towards_the_18():
    game = mswl_game(size=18)
    club = game.clubs[1]
    club.players += [new_player(game, age=SBY, skill=0) for _ in range(8)]
    with pytest.raises(Refused, match="17 players besides its stand-ins"):
        rules.let_go(game, 1, 1)
    assert "at least 18" in errors(rules.check_trade(game, trade({"players": (1,)}, {"cash": 300})))
    rules.let_go(game, 1, club.players[-1].number)
    assert len(club.players) == 25
