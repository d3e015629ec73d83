from engine.mswl.season.awards import award_prizes, coach_of_the_season, count_league_goals
from tests.engine.mswl.games import at, paid


def test_a_tied_vote_splits_25k_as_evenly_as_possible_and_no_votes_pay_nothing():
    game, _ = at(11)
    coach_of_the_season(game, {})
    coach_of_the_season(game, {1: 2, 2: 1, 3: 2})
    assert [game.clubs[number].cash - 500 for number in (1, 2, 3, 4)] == [13, 0, 12, 0]


def test_level_leading_scorers_split_25k_even_if_one_has_left_the_game():
    game, _ = at(11)
    for number, goals in ((1, 9), (2, 8), (3, 9)):
        club = game.clubs[number]
        count_league_goals(game, 1, club, club.players.pop(), goals)
    award_prizes(game)
    won = [[k for reason, k in paid(game, club) if "scorer" in reason] for club in (1, 2, 3)]
    assert won == [[13], [], [12]]
