from tests.engine.manager.season.games import make, paid, run


def test_participation_pays_5k_an_article_3k_a_blog_and_1k_a_comment_up_to_20k():
    done = {
        1: {"article": 1, "blog": 2, "match-comment": 3, "prediction": 1},
        2: {"article": 5},
    }
    game = make(divisions=1, clubs=4)
    for session in (0, 1):
        game = run(game, session, participation=done)
        assert paid(game, "Participation") == {1: 15, 2: 20}


def test_a_full_season_of_32_matches_earns_no_extra_tv_money():
    assert paid(make(), "TV money") == {}


def test_tv_money_is_90k_for_each_match_short_of_32():
    # Eight clubs play 14 league matches and three in each cup's groups.
    assert paid(make(divisions=1, clubs=8), "TV money") == dict.fromkeys(range(1, 9), 1080)


def test_every_club_gets_two_free_cps_each_season(finished):
    for game in (make(), run(finished, 23)):
        assert paid(game, "Free CPs") == dict.fromkeys(range(1, 37), 2)
