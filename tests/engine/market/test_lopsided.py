import pytest

from engine.manager.market import rules as manager
from engine.market.lopsided import why_lopsided
from engine.mswl.market import rules as mswl
from tests.engine.markets import manager_game, mswl_game, new_player, trade, valuation


@pytest.mark.parametrize(
    ("gave", "got", "lopsided"),
    [(300, 0, True), (299, 0, False), (400, 100, True), (900, 300, False), (901, 300, True)],
)
def test_over_three_times_as_much_and_300k_more_is_lopsided_either_way(gave, got, lopsided):
    for worth in ((gave, got), (got, gave)):
        assert bool(why_lopsided(mswl_game(), trade({}, {}), worth, [])) == lopsided


def test_mswl_counts_non_league_values_and_a_backroom_boys_nominal_one():
    game = mswl_game()
    physio = new_player(game, position="Physio", age=1, skill=0)
    game.clubs[2].staff.append(physio)
    terms = trade({"players": (1,), "cash": 5}, {"staff": (physio.number,)})
    assert mswl.worth(game, terms) == ((7 - 2) * (10 - 2) * 10 + 5, 160)


def test_the_manager_counts_at_least_10k_a_level_and_40k_a_cp():
    assert manager.worth(manager_game(), trade({"players": (1, 2)}, {"cps": 3, "cash": 1})) == (
        200,
        121,
    )


def test_the_manager_lets_a_star_go_at_his_going_rate_but_not_for_a_song():
    game = manager_game()
    star = game.clubs[1].player(1)
    star.skill = 25
    rate = valuation(game).going_rate(star)
    assert rate > 3 * 10 * star.skill

    def is_lopsided(price):
        terms = trade({"players": (1,)}, {"cash": price})
        return bool(why_lopsided(game, terms, manager.worth(game, terms), []))

    prices = (rate // 4, rate // 2, rate, 2 * rate, 4 * rate)
    assert [is_lopsided(price) for price in prices] == [True, False, False, False, True]


def test_earlier_deals_count_at_what_they_were_worth_whoever_proposed_them():
    game = mswl_game()
    gift = mswl.make_trade(game, trade({"cash": 120}, {"players": (1,)}, 2, 1), None)
    mswl.let_go(game, 2, 1)
    assert why_lopsided(game, trade({}, {}), (19, 0), [gift]) is None
    assert "United gives 420k in value and gets 120k" in why_lopsided(
        game, trade({}, {}), (20, 0), [gift]
    )
