import pytest

from engine.manager.season.start import start_season
from engine.problems import Refused
from tests.engine.manager.season.games import make


def test_a_new_club_has_2500k_otf_5_and_the_standard_21_players():
    game = make()
    club = game.clubs[36]
    assert (club.cash, club.otf, club.morale, club.last_place) == (2500, 5, 0.5, None)
    assert sorted(f"{p.position} {p.age}/{p.skill}" for p in club.players) == sorted(
        f"{position} {player}"
        for position, players in {
            "GK": "4/19 1/10",
            "SW": "7/14",
            "DF": "5/19 3/17 2/13 6/12 1/10 0/3",
            "MF": "4/18 6/16 8/13 3/12 1/10 0/3",
            "WG": "2/14 7/13",
            "FW": "3/21 5/17 2/11 0/3",
        }.items()
        for player in players.split()
    )
    assert (game.season, game.session.number, game.session.kind) == (1, 0, "preseason")


def test_the_same_seed_makes_the_same_game():
    assert make(seed="a") == make(seed="a") != make(seed="b")


def test_competitions_carry_their_leagues_name_only_if_there_are_several():
    def names(game):
        return {competition.key: competition.name for competition in game.competitions}

    assert names(make(divisions=2)) == {
        "division-1": "Division 1",
        "division-2": "Division 2",
        "play-offs": "Play-offs",
        "league-cup": "League Cup",
        "manager-cup": "The Manager Cup",
        "friendlies": "Friendlies",
    }
    assert names(make(leagues=2, divisions=1)) == {
        "division-1": "Northern Division 1",
        "southern-division-1": "Southern Division 1",
        "league-cup": "Northern League Cup",
        "southern-league-cup": "Southern League Cup",
        "manager-cup": "The Manager Cup",
        "friendlies": "Friendlies",
    }


@pytest.mark.parametrize(
    ("size", "words"),
    [
        ({"leagues": 0}, "1 to 8 leagues, not 0"),
        ({"leagues": 10**9}, "1 to 8 leagues"),
        ({"divisions": 5}, "A league has 1 to 4 divisions, not 5"),
        ({"clubs": 3}, "A division has 4 to 20 clubs, not 3"),
        ({"clubs": 21}, "A division has 4 to 20 clubs, not 21"),
    ],
)
def test_other_sizes_are_refused(size, words):
    with pytest.raises(Refused, match=words):
        make(**size)


@pytest.mark.parametrize(
    ("division", "words"),
    [(3, "Division 2 of league 1 has 3 clubs"), (0, "must be in one of leagues 1 to 8")],
)
def test_a_season_cannot_start_with_a_club_out_of_place(division, words):
    game = make(divisions=2, clubs=4)
    game.clubs[8].division = division
    with pytest.raises(Refused, match=words):
        start_season(game, 2, "seed")
