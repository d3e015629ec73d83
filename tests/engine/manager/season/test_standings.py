from engine.manager.season.standings import current_tables, qualifiers
from engine.season.tables import Row, Table
from tests.engine.manager.season.games import make, score


def order(game, key, results):
    for home, away, *goals in results:
        score(game.schedule(key, "", 1, home, away), *goals)
    return [
        row.club for table in current_tables(game) if table.competition == key for row in table.rows
    ]


def four_clubs():
    game = make(divisions=1, clubs=4)
    game.drawn_lots = {4: 0, 3: 1, 2: 2, 1: 3}
    return game


def test_a_win_earns_three_points_and_a_draw_one():
    game = four_clubs()
    order(game, "division-1", [(1, 2, 1, 0), (1, 3, 2, 2)])
    rows = current_tables(game)[0].rows
    assert {row.club: row.points for row in rows} == {1: 4, 2: 0, 3: 1, 4: 0}


def test_goal_difference_comes_before_goals_scored():
    assert order(four_clubs(), "division-1", [(1, 3, 2, 0), (2, 4, 5, 4)]) == [1, 2, 4, 3]


def test_goals_scored_separate_clubs_with_the_same_goal_difference():
    assert order(four_clubs(), "division-1", [(1, 3, 3, 2), (2, 4, 1, 0)]) == [1, 2, 3, 4]


def test_discipline_points_break_ties_in_cup_groups_only_and_lots_break_the_rest():
    game = four_clubs()
    game.group_dps = {"league-cup": {1: 4, 2: 8, 3: 10, 4: 14}}
    draws = [(1, 2, 0, 0), (3, 4, 0, 0)]
    assert order(game, "league-cup", draws) == [1, 2, 3, 4]
    assert order(game, "division-1", draws) == [4, 3, 2, 1]


def test_zones_show_who_would_go_up_go_down_and_play_off():
    game = make()
    up, down, play_off = ["promotion"] * 3, ["relegation"] * 3, ["play-off"] * 2
    assert [[row.zone for row in table.rows] for table in game.journal.tables[:3]] == [
        ["champion", *[""] * 6, *play_off, *down],
        [*up, *play_off, "", "", *play_off, *down],
        [*up, *play_off, *[""] * 7],
    ]


def seeds(*groups):
    """Groups of (club, played, points)."""
    tables = [
        Table(
            season=1,
            competition="league-cup",
            rows=[Row(club, played=played, points=points) for club, played, points in group],
        )
        for group in groups
    ]
    return [row.club for row in qualifiers(make(clubs=6), tables)]


def test_winners_are_seeded_before_runners_up_and_then_the_best_thirds():
    assert seeds(
        [(1, 5, 9), (2, 5, 8), (3, 5, 7), (4, 5, 7)],
        [(5, 5, 15), (6, 5, 12), (7, 5, 3), (8, 5, 3)],
        [(9, 5, 11), (10, 5, 10), (11, 5, 9), (12, 5, 0)],
    ) == [5, 9, 1, 6, 10, 2, 11, 3]


def test_records_from_groups_of_different_sizes_are_compared_per_match():
    assert seeds([(1, 4, 10), (2, 4, 7)], [(3, 3, 9), (4, 3, 4)]) == [3, 1, 2, 4]
