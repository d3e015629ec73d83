import pytest

from engine.mswl.clubs import APP
from engine.mswl.team.coaching import award_cps, coach, expire_cps
from engine.mswl.team.orders import Coaching
from tests.engine.mswl.games import at, hire, paid, problems, run, sign, suggested


def lessons(*pairs):
    return [Coaching(player=player.number, kind=kind) for player, kind in pairs]


def test_cps_are_one_a_fit_senior_ten_a_win_five_a_draw_and_at_most_fifteen_carried():
    game, club = at(2)
    club.balances["CP"], club.wins, club.draws = 22, 2, 1
    club.players[0].fitness, club.players[1].fitness = -3, -2
    expire_cps(game, club)
    award_cps(game, club)
    assert club.balance("CP") == 15 + 14 + 20 + 5


@pytest.mark.parametrize(("coaches", "cost"), [(0, 8), (1, 7), (2, 7)])
def test_a_level_costs_the_new_level_less_one_for_a_coach(coaches, cost):
    game, club = at(2)
    player = sign(game, club, skill=7)
    for _ in range(coaches):
        hire(game, club, "Coach")
    coach(game, club, lessons((player, "skill")))
    assert (player.skill, club.balance("CP")) == (8, 15 - cost)


@pytest.mark.parametrize(("age", "cost"), [(APP, 1), (1, 1), (4, 4)])
def test_fitness_costs_his_age_or_one_for_a_youth_with_no_discount(age, cost):
    game, club = at(2)
    hire(game, club, "Coach")
    player = sign(game, club, age=age, fitness=-1)
    club = run(game, suggested(game, coaching=lessons((player, "fitness"))))
    assert (f"Coached {player.name} for fitness", -cost) in paid(club, currency="CP")
    assert club.clubs[1].player(player.number).fitness == 1  # He rested too.


@pytest.mark.parametrize(
    ("state", "allowed"),
    [
        ({"age": APP}, False),
        ({"age": 1, "coached": 4}, True),
        ({"age": 1, "coached": 5}, False),
        ({"age": 2, "coached": 2}, True),
        ({"age": 2, "coached": 3}, False),
        ({"skill": 16}, True),
        ({"skill": 17}, False),
    ],
)
def test_limits_on_coaching_for_skill(state, allowed):
    game, club = at(2)
    club.balances["CP"] = 17
    orders = suggested(game, coaching=lessons((sign(game, club, **state), "skill")))
    assert list(problems(game, orders)) == ([] if allowed else ["coaching.0"])


def test_coaching_runs_in_order_once_a_player_and_skips_what_cannot_be_paid():
    game, club = at(2)
    first, dear, cheap = (sign(game, club, skill=skill) for skill in (4, 12, 9))
    coach(game, club, lessons(*((player, "skill") for player in (first, first, dear, cheap))))
    assert (first.skill, dear.skill, cheap.skill, club.balance("CP")) == (5, 12, 10, 0)


def test_there_is_no_coaching_in_the_close_season():
    game, club = at(12)
    player = sign(game, club)
    orders = suggested(game, coaching=lessons((player, "skill")))
    assert "close season" in problems(game, orders)["coaching"]
    assert run(game, orders).clubs[1].player(player.number).skill == 7
