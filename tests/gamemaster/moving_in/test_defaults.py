"""What the results say of the season and the divisions, when the GM gives neither."""

import pytest

HEADER = ["season", "competition", "home", "away", "score"]


@pytest.mark.parametrize("rules", ["mswl"])
@pytest.mark.parametrize(
    ("options", "score", "season"), [((), "2-1", 23), ((), "", 22), (("--session=3",), "2-1", 22)]
)
def test_the_results_give_the_season(move_in, squads, options, score, season):
    results = [
        HEADER,
        [21, "Division 1", "Ayr Café", "Bala Town", "1-0"],
        [22, "Division 1", "Bala Town", "Ayr Café", score],
    ]
    game = move_in(*options, squads=squads, results=results)
    assert game.open_session.season == season
    assert f"the game starts in season {season}." in game.said


def test_this_seasons_matches_give_the_divisions(move_in, squads):
    header, *players = squads
    more = [[f"{club} B", *rest] for club, *rest in players]
    clubs = list(dict.fromkeys(row[0] for row in players + more))
    results = [HEADER] + [
        [5, name, clubs[first], clubs[first + 1], "1-0"]
        for first, name in ((0, "Div 2"), (2, "Division 1"), (4, "Division 2"), (6, "D1"))
    ]
    game = move_in("--season=5", "--session=2", squads=[header, *players, *more], results=results)
    assert [game.clubs.get(name=name).division for name in clubs] == [2, 2, 1, 1, 2, 2, 1, 1]
