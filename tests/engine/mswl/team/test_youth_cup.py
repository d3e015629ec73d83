from engine.mswl.clubs import APP
from tests.engine.mswl.games import at, paid, problems, run, sign, suggested


def test_each_youth_short_costs_40k_and_adds_a_0_0_schoolboy_who_gains_nothing():
    game, club = at(6, "youth-cup")
    club.players[-1].ban = 1  # Of its five youths.
    orders = suggested(game)
    assert problems(game, orders) == {}
    game = run(game, orders)
    club = game.clubs[1]
    assert [line for line in paid(game) if "Fine" in line[0]] == [
        ("Fine: 4 youths short for the Youth Cup", -160)
    ]
    assert [(p.skill, p.progress) for p in club.players[20:]] == [(0, 0)] * 4
    assert club.schoolboys_found == 0
    assert sum(p.age in ("SBY", "APP") for p in game.journal.played[0].match.home.players) == 8


def test_a_full_squad_sells_the_named_man_then_its_least_valuable_idle_senior():
    game, club = at(9, "youth-cup")
    sign(game, club, age=APP, skill=3)
    cheapest, named, *_ = (sign(game, club, age=3, skill=skill) for skill in (3, 5, *[4] * 7))
    game = run(game, suggested(game, make_room=[named.number]))
    sold = [(t.player, t.price) for t in game.journal.transfers if t.kind == "sale"]
    assert sold == [(named.number, 120), (cheapest.number, 40)]
    assert len(game.clubs[1].players) == 30


def test_other_matches_may_not_use_up_the_eight_youths():
    game, club = at(6, "division-1", "youth-cup")
    league, tie = game.fixtures_in(6)
    for _ in range(3):
        sign(game, club, age=APP, skill=3)
    orders = suggested(game)
    lineup = orders.lineups[league.number].players
    lineup[20] = lineup.pop(max(lineup))  # A schoolboy.
    assert "1 match a session" in problems(game, orders)[f"lineups.{league.number}.players.20"]
    del orders.lineups[tie.number]
    assert "leave it 7" in problems(game, orders)[f"lineups.{tie.number}"]
    assert len(run(game, orders).clubs[1].players) == 23


def test_a_club_with_no_cash_pays_the_fine_out_of_its_income():
    game, club = at(6, "youth-cup")
    club.balances["k"] = 0
    game = run(game, suggested(game))
    club = game.clubs[1]
    income = game.settings.money.session_income[club.division - 1]
    assert club.cash - club.debt("k") == income - 3 * 40
    assert any("owes 120k" in notice.text for notice in game.journal.notices)
