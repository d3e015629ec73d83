from dataclasses import replace

import pytest

from engine.market.lots import Bid
from engine.mswl.clubs import APP, SBY
from engine.mswl.team.orders import Coaching, Orders
from engine.team.absence import MISSING_ORDERS
from tests.engine.mswl.games import at, new, problems, run, sign, suggested, told


def test_no_lineup_is_an_nmr_with_home_levels_only_and_no_coaching():
    game, club = at(2, "division-1")
    player = sign(game, club)
    game = run(game, Orders(coaching=[Coaching(player=player.number, kind="skill")]))
    side, club = game.journal.played[0].match.home, game.clubs[1]
    assert (club.nmrs, club.player(player.number).skill) == (1, 7)
    assert (len(side.players), sum(side.home_levels.values())) == (11, 7)
    assert not (side.gpp or side.hardness or side.play_for_draw or side.offside_trap)
    assert told(game, "NMR", "gm") == []


def test_the_gm_is_warned_at_two():
    game, club = at(2, "division-1")
    club.nmrs = 1
    assert "2 NMRs" in told(run(game), "NMR", "gm")[0]


def test_a_new_manager_inherits_the_clubs_nmr_but_not_the_blame():
    game = run(new())
    game.clubs[1].took_over = (1, 2)
    game = run(game)
    assert (game.clubs[1].nmrs, told(game, "NMR", "gm")) == (2, [])
    assert "2 NMRs" in told(run(game), "NMR", "gm")[0]


def test_notice_one_lineup_or_a_session_without_a_match_is_no_nmr():
    game, _ = at(2, "division-1", "division-1")
    one = Orders(lineups=dict([suggested(game).lineups.popitem()]))
    games = run(game, one), run(game, excused=frozenset({1})), run(at(2)[0])
    assert [each.clubs[1].nmrs for each in games] == [0, 0, 0]


@pytest.mark.parametrize(
    ("age", "skill", "progress", "used"),
    [(SBY, 5, 0, 1), (SBY, 5, 1, 0), (SBY, 6, 0, 0), (APP, 9, 0, 2), (APP, 10, 0, 0), (1, 5, 0, 0)],
)
def test_who_may_have_the_youth_coach_slots(age, skill, progress, used):
    game, club = at(10)
    club.nmrs = 1
    number = sign(game, club, age=age, skill=skill, progress=progress).number
    orders = Orders(nmr_slots=[number] * 3)
    assert len(problems(game, orders)) == 3 - used
    assert run(game, orders).clubs[1].player(number).progress == progress + used


def test_there_are_five_slots_however_many_nmrs_and_none_without_one():
    game, club = at(10)
    orders = Orders(nmr_slots=[p.number for p in club.players if p.age == APP] * 2)
    assert len(problems(game, orders)) == 6
    club.nmrs = 3
    assert list(problems(game, orders)) == ["nmr_slots.5"]
    assert problems(game, replace(orders, nmr_slots=orders.nmr_slots[:5])) == {}


def test_bids_stand_and_the_sessions_income_can_pay_for_them():
    game = new()
    lot = game.lots[0]
    game.clubs[1].balances["k"] = lot.reserve - 95
    club = run(game, bids={1: [Bid(lot=lot.number, amount=lot.reserve)]}).clubs[1]
    assert (club.nmrs, club.cash, club.players[-1].name) == (1, 0, lot.player.name)


def test_the_caretaker_coaches_for_an_excused_club_that_sends_nothing():
    game, club = at(2, "division-1")
    club.balances["CP"] = 41
    excused = run(game, excused=frozenset({1}))
    spent = [e for e in excused.journal.entries if (e.club, e.currency) == (1, "CP")]
    assert any(entry.amount < 0 and "oach" in entry.reason for entry in spent)
    assert "the caretaker picked your sides" in told(excused, MISSING_ORDERS, "club")[0]


def test_an_excused_club_keeps_the_coaching_that_it_sent():
    game, club = at(2, "division-1")
    club.balances["CP"], player = 15, sign(game, club)
    orders = Orders(coaching=[Coaching(player=player.number, kind="skill")])
    club = run(game, orders, excused=frozenset({1})).clubs[1]
    assert (club.nmrs, club.player(player.number).skill) == (0, 8)
