from engine.manager.outlook import outlook
from engine.manager.season.friendlies import arrange_friendly
from tests.engine.manager.season.games import make, run


def amounts(game, words):
    return [(each.session, each.amount) for each in outlook(game, 1) if words in each.reason]


def test_the_outlook_counts_32_gates_at_todays_morale():
    # At morale .5: (144k + 25,000 x £2) / 2 at home or away, and (144k + 16,000 x £2) / 2 neutral.
    assert sorted(k for _, k in amounts(make(), "Likely gate")) == [88] * 10 + [97] * 22


def test_the_outlook_counts_this_preseasons_cps_until_it_closes_and_then_next_preseasons():
    game = make(divisions=1, clubs=8)
    game.clubs[1].balances["CP"] = 2
    # It would then hold 52, and be given 2 more, which leaves room for 16.
    assert amounts(game, "CPs") == [(0, -2000), (14, -640)]
    game = run(game, 10)
    assert [session for session, _ in amounts(game, "CPs")] == [14]
    assert amounts(game, "TV money") == [(14, 1080)]
    assert [session for session, _ in amounts(game, "Likely gate")] == [11, 11, 12]


def test_the_outlook_buys_only_the_cps_that_the_club_has_room_and_cash_for():
    game = run(make(divisions=1, clubs=4), 1)
    club = game.clubs[1]
    club.balances |= {"k": 3000, "CP": 37}
    assert [k for _, k in amounts(game, "keep 37 and buy 31")] == [-31 * 40]
    club.balances |= {"k": 0, "CP": 0}
    club.debts["k"] = 100_000
    assert amounts(game, "CPs") == []


def test_the_outlook_counts_only_the_three_friendlies_that_are_paid():
    game = make()
    for session in (9, 8, 7, 6):
        arrange_friendly(game, 1, 2, session)
    assert amounts(game, "friendly") == [(6, 10), (7, 10), (8, 10)]
