import pytest

from engine.manager.season.awards import give_player_awards, goalkeeper_rating
from engine.manager.season.records import PlayerRecord
from engine.manager.season.settings import SeasonSettings
from tests.engine.manager.season.games import honours, make, news, paid, run


def winners(game, title, *records):
    """The winners of an award among players numbered from 1, at club 1 unless they say."""
    game = game.copy()
    game.records = {
        number: PlayerRecord(**{"name": f"Player {number}", "club": 1, "youth": False} | record)
        for number, record in enumerate(records, 1)
    }
    give_player_awards(game, "seed")
    return [honour.player for honour in honours(game, title)]


@pytest.mark.parametrize(
    "better",
    [
        {"goals": 21, "matches": 30},
        {"matches": 19, "minutes": 1700},
        {"minutes": 1499, "dps": 20},
        {"dps": 4},
    ],
)
def test_the_golden_boot_goes_by_goals_then_fewest_matches_minutes_and_dps(finished, better):
    record = {"goals": 20, "matches": 20, "minutes": 1500, "dps": 8}
    assert winners(finished, "Golden Boot", record, record | better, record) == [2]


def test_the_golden_gloves_formula():
    # (100 - 20 / 80 x 100) x .75 + 80 x .25
    assert goalkeeper_rating(20, 80, SeasonSettings()) == 76.25


def test_the_golden_gloves_need_half_the_leagues_minutes(finished):
    keepers = [
        {"minutes_in_goal": 989, "shots_faced": 100, "conceded": 0},
        {"minutes_in_goal": 990, "shots_faced": 80, "conceded": 20},
        {"minutes_in_goal": 1980, "shots_faced": 20, "conceded": 2},
    ]
    assert winners(finished, "Golden Gloves", *keepers) == [2]


def test_the_best_average_rating_wins_among_those_with_half_the_leagues_minutes(finished):
    players = [
        {"league_matches": 11, "league_minutes": 989, "rating_hundredths": 9900},
        {"league_matches": 11, "league_minutes": 990, "rating_hundredths": 7700},
        {"league_matches": 22, "league_minutes": 1980, "rating_hundredths": 15000},
    ]
    assert winners(finished, "Player of the Season", *players) == [2]


def test_youth_awards_are_for_players_aged_0_and_are_not_given_if_nobody_qualifies(finished):
    players = {"goals": 9}, {"goals": 2, "youth": True}
    assert winners(finished, "Youth Golden Boot", *players) == [2]
    assert winners(finished, "Youth Golden Gloves", *players) == []


def test_each_league_has_its_own_player_awards():
    game = make(leagues=2, divisions=1, clubs=4)
    players = {"goals": 9}, {"goals": 2, "club": 5}
    assert winners(game, "Northern Golden Boot", *players) == [1]
    assert winners(game, "Southern Golden Boot", *players) == [2]


def test_ballots_go_to_the_most_votes_or_by_lot_and_the_best_contributor_is_paid(finished):
    votes = {"team": {3: 2, 4: 5}, "kit": {7: 2, 8: 2, 9: 1}, "contributor": {30: 1}}
    game = run(finished, 23, votes=votes)
    given = {honour.title: honour.club for honour in game.journal.honours}
    assert given.pop("Kit of the Season") in (7, 8)
    assert given == {"Team of the Season": 4, "Best Contributor": 30}
    assert sum("drawn by lot from 2 clubs" in text for text in news(game, "Honours")) == 1
    assert paid(game, "Best Contributor") == {30: 50}
    assert {honour.season for honour in game.journal.honours} == {1}


def test_morale_bonuses_add_tables_10_11_and_12_up_to_a_limit(finished):
    expected = dict.fromkeys(finished.clubs, 0)
    for top in (1, 13, 25):
        expected |= {top: 10, top + 1: 7, top + 2: 5, top + 3: 3}
    for cup, champion, losers in (
        ("manager-cup", 12, {"Final": 10, "Semi-final": 7, "Quarter-final": 5}),
        ("league-cup", 10, {"Final": 7, "Semi-final": 5}),
    ):
        expected[1] += champion
        for tie in finished.fixtures_of(cup):
            expected[max(tie.clubs)] += losers.get(tie.round, 0)
    game = finished.copy()
    game.clubs[36].morale_bonus = 0.1
    bonuses = {number: club.morale_bonus for number, club in run(game, 23).clubs.items()}
    assert bonuses == {club: min(hundredths, 20) / 100 for club, hundredths in expected.items()}
