from dataclasses import replace

import pytest

from engine.dice import Dice
from engine.mswl.match import AREAS
from engine.mswl.team.forecast import preview
from engine.mswl.team.orders import Coaching, Lineup, Orders
from engine.mswl.team.suggestions import automatic_lineup
from tests.engine.mswl.games import at, hire, paid, problems, run, suggested, told


def only(orders):
    return next(iter(orders.lineups.items()))


@pytest.mark.parametrize("state", [{"ban": 1}, {"fitness": -3}])
def test_a_suspended_or_unfit_man_is_an_error_now_and_a_warning_for_a_later_session(state):
    game, club = at(3, "division-1")
    orders = suggested(game)
    vars(club.player(1)).update(state)
    path = f"lineups.{only(orders)[0]}.players.1"
    assert list(problems(game, orders)) == [path]
    game.session = game.calendar[1]
    assert problems(game, orders, session=3) == {}
    assert path in problems(game, orders, session=3, warning=True)


def test_gpps_are_checked_across_the_session_and_cut_to_the_stock_at_the_run():
    game, club = at(2, "division-1", "division-1")
    club.balances["GPP"] = 12
    lineups = {n: replace(each, gpp={"Fw": 8}) for n, each in suggested(game).lineups.items()}
    assert list(problems(game, Orders(lineups=lineups))) == [f"lineups.{max(lineups)}.gpp"]
    assert [k for _, k in paid(run(game, Orders(lineups=lineups)), currency="GPP")][1:] == [-4]


def test_only_the_broken_places_are_repaired_with_no_nmr():
    game, club = at(2, "division-1")
    hire(game, club, "Groundsman")
    number, lineup = only(suggested(game))
    orders = Orders(lineups={number: replace(lineup, hardness={"Gk": 2})})
    ordered = {club.player(n).name: area for n, area in lineup.players.items()}
    gone, club.staff = club.players.pop(0), []
    ordered[club.players[0].name] = ordered.pop(gone.name)
    game = run(game, orders)
    side = game.journal.played[0].match.home
    assert {player.name: player.plays for player in side.players} == ordered
    assert (side.hardness, sum(side.home_levels.values())) == ({"Gk": 2}, 7)
    assert (len(told(game, "Changes to your orders")), game.clubs[1].nmrs) == (3, 0)


def test_a_side_short_of_eleven_fields_all_it_has_goal_first():
    game, club = at(2, "division-1")
    for player in club.players[5:]:
        player.fitness = -5
    orders = suggested(game)
    assert problems(game, orders) == {}
    assert sorted(only(orders)[1].players.values()) == ["Df", "Df", "Fw", "Gk", "Mf"]
    only(orders)[1].players.popitem()
    assert problems(game, orders)
    game = run(game, orders)
    assert len(game.journal.played[0].match.home.players) == 5
    assert "only 5" in told(game, "Short sides", "gm")[0]


def test_picking_for_one_match_keeps_the_youths_for_the_youth_cup():
    game, club = at(6, "division-1", "youth-cup")
    club.player(20).skill = 17
    league = game.fixtures_in(6)[0]
    orders = Orders(lineups={league.number: automatic_lineup(game, 1, league, Orders())})
    assert 20 not in only(orders)[1].players
    assert problems(game, orders) == {}


def test_the_preview_shows_the_cost_and_each_mans_fitness_afterwards():
    game, _ = at(2, *["division-1"] * 4)
    numbers, lineup = suggested(game).lineups, only(suggested(game))[1]
    lineups = dict.fromkeys(numbers, replace(lineup, gpp={"Df": 2}))
    seen = preview(game, 1, 2, Orders(lineups=lineups, coaching=[Coaching(player=1, kind="skill")]))
    assert (seen.cps, seen.gpps, seen.fitness[1], seen.fitness[2]) == (11, 8, -1, 1)


@pytest.mark.parametrize("seed", range(40))
def test_no_orders_however_wrong_stop_the_run(seed):
    game, club = at(6, "division-1", "fa-shield", "youth-cup")
    dice = Dice(seed)
    for player in club.players:
        player.fitness = -4 if dice.chance(seed / 50) else 0

    def numbers():
        return [dice.between(-4, 25) for _ in range(dice.between(0, 14))]

    def levels():
        return {dice.pick(AREAS): dice.between(-2, 12)} if dice.chance(0.2) else {}

    lineups = {
        fixture.number: Lineup(
            players={number: dice.pick(AREAS) for number in numbers()},
            home_levels=levels(),
            gpp=levels(),
            offside_trap=dice.chance(0.3),
        )
        for fixture in game.fixtures_in(6)
    }
    coaching = [Coaching(player=number, kind="skill") for number in numbers()]
    orders = Orders(lineups=lineups, coaching=coaching, training=numbers(), make_room=numbers())
    assert problems(game, orders)
    sides = [played.match.home for played in run(game, orders).journal.played]
    assert sum(player.age in ("SBY", "APP") for player in sides[2].players) >= 8
    assert all(player.fitness > -3 for side in sides for player in side.players)
