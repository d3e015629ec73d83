from engine.manager.outlook import outlook
from engine.manager.season.friendlies import arrange_friendly
from tests.engine.manager.season.games import make, run


def amounts(game, words):
    return [(each.session, each.amount) for each in outlook(game, 1) if words in each.reason]


def test_the_outlook_counts_32_gates_at_todays_morale():
    # At morale .5: (144k + 25,000 x £2) / 2 at home or away, and (144k + 16,000 x £2) / 2 neutral.
    assert sorted(k for _, k in amounts(make(), "Likely gate")) == [88] * 10 + [97] * 22


def test_the_outlook_counts_this_preseasons_cps_until_it_closes_and_next_preseasons_always():
    game = make(divisions=1, clubs=8)
    assert amounts(game, "CPs") == [(0, -2000), (14, -2000)]
    game = run(game, 10)
    assert amounts(game, "CPs") == [(14, -2000)]
    assert amounts(game, "TV money") == [(14, 1080)]
    assert [session for session, _ in amounts(game, "Likely gate")] == [11, 11, 12]


def test_the_outlook_counts_only_the_three_friendlies_that_are_paid():
    game = make()
    for session in (9, 8, 7, 6):
        arrange_friendly(game, 1, 2, session)
    assert amounts(game, "friendly") == [(6, 10), (7, 10), (8, 10)]
