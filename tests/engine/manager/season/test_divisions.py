from collections import Counter

from engine.manager.season.start import start_season
from engine.manager.team.bosman import bosman_skill
from tests.engine.manager.season.games import honours, lower_number_wins, make, news, run, score


def members(game, division):
    return [club.number for club in game.clubs.values() if club.division == division]


def test_clubs_meet_once_at_home_and_once_away():
    meetings = Counter(fixture.clubs for fixture in make().fixtures_of("division-2"))
    assert meetings == {(a, b): 1 for a in range(13, 25) for b in range(13, 25) if a != b}


def test_eighth_plays_ninth_and_fourth_plays_fifth_on_neutral_ground_with_a_shootout(finished):
    ties = finished.fixtures_of("play-offs")
    assert [(tie.round, *tie.clubs) for tie in ties] == [
        ("Division 1 relegation play-off", 8, 9),
        ("Division 2 promotion play-off", 16, 17),
        ("Division 2 relegation play-off", 20, 21),
        ("Division 3 promotion play-off", 28, 29),
    ]
    assert {(tie.session, tie.neutral, tie.decider) for tie in ties} == {(21, True, "shootout")}


def test_four_clubs_go_each_way_between_divisions(finished):
    game = run(finished, 23)
    assert members(game, 1) == [*range(1, 9), 13, 14, 15, 16]
    assert members(game, 2) == [9, 10, 11, 12, 17, 18, 19, 20, 25, 26, 27, 28]
    assert members(game, 3) == [21, 22, 23, 24, *range(29, 37)]
    assert len(news(finished, "Promotion and relegation")) == 16


def test_a_play_off_decides_who_moves_but_not_a_clubs_place():
    def underdogs_win_play_offs(fixture):
        lower_number_wins(fixture)
        if fixture.competition == "play-offs":
            score(fixture, 0, 1)

    game = run(make(divisions=2), 23, underdogs_win_play_offs)
    assert members(game, 1) == [*range(1, 8), 9, 13, 14, 15, 17]
    assert [game.clubs[club].last_place for club in (8, 9, 16, 17)] == [8, 9, 4, 5]


def test_each_division_has_a_winner_and_the_bottom_one_a_wooden_spoon(finished):
    titles = "Division 1 champions", "Division 2 winners", "Division 3 winners", "Wooden Spoon"
    assert [[each.club for each in honours(finished, title)] for title in titles] == [
        [1],
        [13],
        [25],
        [36],
    ]


def test_each_league_has_its_own_wooden_spoon_and_keeps_its_own_clubs():
    game = make(leagues=2, divisions=2, clubs=4)
    game = run(game, game.calendar[-1].number)
    assert [each.club for each in honours(game, "Wooden Spoon")] == [8, 16]
    assert game.competition("southern-division-1").groups == {"": [9, 10, 11, 13]}


def test_the_bosman_pick_goes_by_the_division_that_a_club_finished_in():
    game = make(divisions=2, clubs=8)
    for club in game.clubs.values():
        club.division = 1 if club.number <= 4 else 2
    start_season(game, 1, "seed")
    game = run(game, game.plan.final + 1)
    last_of_four = game.clubs[4]
    assert (last_of_four.division, bosman_skill(game, last_of_four)) == (2, 13)
