from collections import Counter

import pytest

from engine.dice import Dice
from engine.mswl import rulebook
from engine.mswl.market.auction import open_auction
from engine.mswl.optional.special_players import draw_ability
from engine.mswl.season.aging import after_aging
from engine.mswl.season.start import open_session
from engine.mswl.team.coaching import coaching_cost
from engine.setting_paths import replace_settings
from tests.engine.markets import computer_bids
from tests.engine.mswl.games import hire, new, sign


def game_with(on, one_in=8, **size):
    game = new(**size)
    changes = {"optional.special_players": on, "optional.special_one_in": one_in}
    game.settings = replace_settings(game.settings, changes)
    return game, game.clubs[1]


def test_one_lot_in_eight_has_one_of_the_two_abilities():
    settings, dice = game_with(True)[0].settings, Dice("abilities")
    drawn = Counter(draw_ability(settings, dice) for _ in range(16_000))
    assert drawn["slow-ager"] == pytest.approx(1000, rel=0.1)
    assert drawn["quick-learner"] == pytest.approx(1000, rel=0.1)


@pytest.mark.parametrize(
    "change", [{"optional.special_players": True}, {"market.lot_lowest_skills": (3, 5, 7, 9, 9)}]
)
def test_after_an_undo_lots_get_new_dice_if_any_rule_for_them_changed(change):
    game, _ = game_with(False)
    with game.in_run([]) as undone:
        open_session(undone, 2, "old")
    game.settings = replace_settings(game.settings, change)
    with game.in_run([undone.rolls.made]) as again:
        open_session(again, 2, "new")
    assert again.rolls.changes == ["The new lots: new dice, because the rules for lots changed."]


@pytest.mark.parametrize(
    ("on", "ability", "aged", "cost"),
    [
        (True, None, 7, 10),
        (True, "slow-ager", 8, 10),
        (True, "quick-learner", 7, 9),
        (False, "slow-ager", 7, 10),
        (False, "quick-learner", 7, 10),
    ],
)
def test_an_ability_saves_a_level_at_aging_or_a_cp_while_the_rule_is_on(on, ability, aged, cost):
    game, club = game_with(on)
    hire(game, club, "Coach")
    player = sign(game, club, age=2, skill=10, ability=ability)
    assert after_aging(game, player).skill == aged
    assert coaching_cost(game, club, player, "skill") == cost
    assert coaching_cost(game, club, player, "fitness") == 2
    assert rulebook.audit(game) == []


def test_a_slow_ager_gains_nothing_at_an_age_that_costs_no_skill():
    game, club = game_with(True)
    assert after_aging(game, sign(game, club, age=0, skill=6, ability="slow-ager")).skill == 6


def test_the_first_catalogue_follows_the_switch():
    game, _ = game_with(False, one_in=1)
    for on, remarks in ((True, {"Slow ager", "Quick learner"}), (False, {""})):
        settings = replace_settings(game.settings, {"optional.special_players": on})
        rulebook.change_rules(game, settings, game.journal.entries, "test")
        assert {lot.remark for lot in game.lots} == remarks


def test_the_computer_bids_more_for_a_special_player():
    game, club = game_with(True, one_in=1, seat="computer")
    game.lots, club.balances["k"] = [], 5000
    open_auction(game, 1, Dice("lot"))
    vars(game.lots[0].player).update(age=2, skill=14)
    special = computer_bids(game, "seed")[1][0].amount
    game.lots[0].player.ability = None
    assert special > computer_bids(game, "seed")[1][0].amount
