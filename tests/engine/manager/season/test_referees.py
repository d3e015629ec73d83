from collections import Counter

import pytest

from engine.manager.season.friendlies import arrange_friendly
from engine.manager.season.referees import (
    reallocate_referees,
    referee_of,
    referee_rolls,
    renew_referees,
)
from engine.manager.season.start import start_season
from tests.engine.manager.season.games import make, news, run


def test_there_are_half_as_many_referees_as_clubs_and_two_more():
    assert len(make().referees) == 20


def test_new_referees_follow_the_shares_of_each_tendency_and_serve_4_to_10_seasons():
    game, referees = make(), []
    for seed in range(100):
        game.referees = []
        renew_referees(game, str(seed))
        referees += game.referees
    shares = {kind: count / 2000 for kind, count in Counter(r.discipline for r in referees).items()}
    assert shares == pytest.approx({"loose": 0.25, "fair": 0.5, "strict": 0.25}, abs=0.035)
    assert sum(referee.homer for referee in referees) / 2000 == pytest.approx(0.3, abs=0.035)
    assert {r.last_season - r.first_season + 1 for r in referees} == set(range(4, 11))


def rolls(discipline, homer, trend):
    game = make(divisions=1, clubs=4)
    fixture = game.fixtures[0]
    referee = referee_of(game, fixture)
    referee.discipline, referee.homer = discipline, homer
    rolled = []
    for seed in range(600):
        referee.discipline_trend = referee.homer_trend = trend
        rolled.append(referee_rolls(game, str(seed))(fixture))
    return {each.discipline for each in rolled}, {each.homer for each in rolled}


def test_a_referee_without_a_trend_rolls_anywhere_in_table_27():
    assert rolls("loose", False, None) == (set(range(-50, -16)), {0})
    assert rolls("fair", False, None) == (set(range(-16, 17)), {0})
    assert rolls("strict", True, None) == (set(range(17, 51)), set(range(15, 51)))


def test_a_referee_rolls_within_five_of_his_trend_and_inside_his_range():
    assert rolls("strict", True, 30) == (set(range(25, 36)), set(range(25, 36)))
    assert rolls("strict", True, 18) == (set(range(17, 24)), set(range(15, 24)))


def test_a_roll_becomes_the_trend_except_in_a_friendly():
    game = make()
    friendly = arrange_friendly(game, 1, 2, 0)
    roll = referee_rolls(game, "seed")
    roll(friendly)
    assert referee_of(game, friendly).discipline_trend is None
    assert roll(game.fixtures[0]).discipline == referee_of(game, game.fixtures[0]).discipline_trend


def test_a_sessions_matches_are_shared_evenly(finished):
    for session in range(1, 21):
        loads = Counter(fixture.referee for fixture in finished.fixtures_in(session))
        counts = [loads[referee.number] for referee in finished.referees]
        assert max(counts) - min(counts) <= 1


def test_the_commissioner_redraws_the_referees_of_unplayed_matches_only():
    game = run(make(divisions=1), 3)
    before = {fixture.number: fixture.referee for fixture in game.fixtures}
    reallocate_referees(game, "again")
    changed = {f.session for f in game.fixtures if f.referee != before[f.number]}
    assert changed == set(range(4, 21))
    assert all(fixture.referee for fixture in game.fixtures)


def test_a_referee_who_retires_is_replaced_and_keeps_his_record():
    game = make(divisions=1)
    veteran = game.referees[2]
    veteran.last_season, veteran.matches = 1, 40
    start_season(game, 2, "seed")
    assert [referee.retired for referee in game.referees] == [False, False, True, *[False] * 6]
    assert f"{veteran.name} retires after 40 matches." in news(game, "Referees")
    assert veteran.number not in {fixture.referee for fixture in game.fixtures}
