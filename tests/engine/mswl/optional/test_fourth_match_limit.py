import pytest

from engine.mswl.team.orders import Orders
from tests.engine.mswl.games import at, problems, run, sign, suggested, told
from tests.engine.switches import switch_on

FOUR = ("fa-cup", "fa-cup", "fa-cup", "fa-cup")


def star_in_four_matches(position="Mf", fitness=-2):
    game, club = at(2, *FOUR)
    star = sign(game, club, position, skill=17, fitness=fitness)
    orders = suggested(game)
    assert appearances(orders, star) == 4
    switch_on(game, "fourth_match_limit")
    return game, star, orders


def appearances(orders, player):
    return sum(player.number in lineup.players for lineup in orders.lineups.values())


def test_an_outfield_player_at_minus_two_is_refused_a_fourth_match():
    game, star, orders = star_in_four_matches()
    assert problems(game, orders) == {
        f"lineups.{max(orders.lineups)}.players.{star.number}": f"{star.name} starts the session "
        "with a Fitness Modifier of -2, so he may play in only 3 of its matches."
    }
    assert appearances(suggested(game), star) == 3


@pytest.mark.parametrize(("position", "fitness"), [("Gk", -2), ("Mf", -1)])
def test_a_keeper_or_a_fitter_player_may_play_all_four(position, fitness):
    game, _, orders = star_in_four_matches(position, fitness)
    assert problems(game, orders) == {}


@pytest.mark.parametrize("seat", ["manager", "computer"])
def test_he_plays_only_the_first_three(seat):
    game, star, orders = star_in_four_matches()
    game.clubs[1].seat = seat
    after = run(game, orders if seat == "manager" else Orders())
    sides = [[each.name for each in one.report.home.appearances] for one in after.journal.played]
    assert [star.name in side for side in sides] == [True, True, True, False]
    assert [len(side) for side in sides] == [11] * 4
    news = " ".join(told(after, "Changes to your orders"))
    assert ("Fitness Modifier of -2, so he may play in only 3" in news) == (seat == "manager")
