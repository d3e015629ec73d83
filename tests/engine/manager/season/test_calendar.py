from collections import Counter
from itertools import product

from engine.manager.season.calendar import plan_season
from engine.manager.season.settings import SeasonSettings
from tests.engine.manager.season.games import make, run


def plan(leagues, divisions, clubs):
    pyramids = {league + 1: [[0] * clubs] * divisions for league in range(leagues)}
    return plan_season(pyramids, SeasonSettings())


def test_two_full_leagues_follow_the_22_session_calendar():
    season = plan(2, 3, 12)
    assert season.league_rounds == (*range(1, 10), 10, 10, 11, 11, *range(12, 21))
    assert season.league_cup_groups == (1, 2, 3, 4, 5)
    assert season.league_cup_knockouts == (6, 7, 8, 9)
    assert season.manager_cup_groups == (12, 13, 14, 15, 16)
    assert season.manager_cup_knockouts == (17, 18, 19, 20, 22)
    assert (season.play_offs, season.auctions, season.trades_close) == (21, (2, 9, 16), 18)


def test_a_season_is_a_preseason_22_sessions_and_the_awards_with_their_ballots():
    calendar = make().calendar
    assert [session.number for session in calendar] == list(range(24))
    kinds = ["preseason", *["regular"] * 20, "play-off", "regular", "awards"]
    assert [session.kind for session in calendar] == kinds
    assert [(session.number, ballot.key) for session in calendar for ballot in session.ballots] == [
        (23, key) for key in ("team", "coach", "journalism", "kit", "contributor")
    ]


def test_a_single_division_has_no_play_offs():
    assert (plan(1, 1, 12).play_offs, plan(1, 1, 12).final) == (None, 21)


def test_no_size_has_an_empty_session_or_more_than_two_matches_in_one():
    for size in product(range(1, 9), range(1, 5), range(4, 21)):
        season = plan(*size)
        matches = Counter(
            (
                *season.league_rounds,
                *season.league_cup_groups,
                *season.league_cup_knockouts,
                *season.manager_cup_groups,
                *season.manager_cup_knockouts,
                *filter(None, [season.play_offs]),
            )
        )
        assert sorted(matches) == list(range(1, season.final + 1)), size
        assert max(matches.values()) <= 2, size
        assert matches[season.final] == 1, size
        assert len(season.auctions) == 3, size
        assert season.auctions[-1] < season.trades_close <= season.final, size


def test_auctions_follow_sessions_2_9_and_16_and_trades_close_from_18_until_the_final_is_over():
    game, auctions, closed = make(divisions=1), [], []
    while game.session.kind != "awards":
        game = run(game, game.session.number)
        auctions += [game.session.number] * bool(game.lots)
        closed += [game.session.number] * (not game.transfers_open)
    assert auctions == [2, 9, 16]
    assert closed == [18, 19, 20, 21]
