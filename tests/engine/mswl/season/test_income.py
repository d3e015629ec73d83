import pytest

from engine.mswl.season.income import outlook
from tests.engine.mswl.games import at, paid, run


def test_session_income_by_division():
    game = run(at(2, divisions=3)[0])
    assert [paid(game, club)[0][1] for club in (1, 5, 9)] == [95, 80, 65]


@pytest.mark.parametrize(
    ("balance", "tax"), [(3499, 0), (3500, 350), (4499, 449), (4500, 900), (5500, 1650)]
)
def test_tax_is_on_the_whole_balance_after_session_8s_income(balance, tax):
    game, club = at(8)
    club.balances["k"] = balance - 95
    assert sum(each.amount for each in outlook(game, 1)) == 3 * 95 - tax
    assert run(game).clubs[1].cash == balance - tax


@pytest.mark.parametrize(
    ("posts", "bonus"), [({"forum": 1, "wall": 1}, 8), ({"blog": 3}, 10), ({"prediction": 2}, 0)]
)
def test_the_participation_bonus_is_at_most_10k(posts, bonus):
    assert run(at(2)[0], participation={1: posts}).clubs[1].cash == 500 + 95 + bonus


def test_the_close_season_has_no_income_and_no_bonus():
    game = at(12)[0]
    for _ in (12, 13):
        game = run(game, participation={1: {"wall": 1}})
        assert paid(game) == []
