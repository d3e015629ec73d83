from engine.mswl.season.divisions import league_table, promote_and_relegate
from engine.mswl.season.play_offs import schedule_play_offs
from tests.engine.mswl.games import new, run, score


def finished(scores, **size):
    """Every league match is 0-0 unless it is listed."""
    game = new(**size)
    for fixture in game.fixtures:
        score(fixture, *scores.get(fixture.clubs, (0, 0)))
    return game


def order(game):
    return [row.club for row in league_table(game, game.competitions[0]).rows]


def test_level_points_go_to_goal_difference_then_goals_then_away_goals():
    assert order(finished({(1, 4): (3, 2), (2, 4): (2, 0)}))[:2] == [2, 1]
    assert order(finished({(4, 1): (0, 1), (2, 4): (2, 1)}))[:2] == [2, 1]
    assert order(finished({(1, 4): (1, 0), (4, 2): (0, 1)}))[:2] == [2, 1]


def test_then_the_results_between_the_tied_clubs():
    places = order(finished({(2, 1): (1, 0), (1, 3): (1, 0), (4, 2): (1, 0)}))
    assert places == [4, 2, 1, 3]


def test_clubs_level_on_everything_play_off_on_neutral_ground_only_if_it_matters():
    game = finished({(1, 5): (2, 0), (2, 6): (2, 0), (3, 4): (1, 0)}, clubs=6)
    schedule_play_offs(game)
    assert [(f.clubs, f.neutral) for f in game.fixtures_in(11)] == [((1, 2), True)]
    game.session = game.calendar[10]
    game = run(game)
    titles = [h.club for h in game.journal.honours if h.title == "Division 1 champions"]
    assert titles == [game.fixtures_in(11)[0].winner]


def test_three_go_up_and_three_go_down():
    lower_number_wins = {(a, b): (1, 0) for a in range(1, 31) for b in range(a, 31)}
    game = finished(lower_number_wins, divisions=3, clubs=10)
    promote_and_relegate(game)
    divisions = "".join(str(club.division) for club in game.league_clubs)
    assert divisions == "1111111222" + "1112222333" + "2223333333"
