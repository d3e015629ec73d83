from itertools import combinations

import pytest
from django.core.management import CommandError
from django.urls import reverse

from auctions.state import load_state
from engine.inputs import Size
from gamemaster.audit import audit
from gamemaster.controls import advance
from gamemaster.downloads import download
from leagues.models import Game
from matches.club_records import trophy_cabinet
from tests.factories import GameFactory
from tests.gamemaster.moving_in.conftest import CLUBS
from tests.games import play_season
from tests.pages import words

mswl = pytest.mark.parametrize("rules", ["mswl"])
manager = pytest.mark.parametrize("rules", ["manager"])


def refusal(move_in, *options, **files):
    with pytest.raises(CommandError) as caught:
        move_in(*options, **files)
    assert not Game.objects.exists()
    return str(caught.value).splitlines()


def test_a_games_own_squads_load_back(move_in, rules):
    size = (
        Size(leagues=2, divisions=1, clubs=4) if rules == "manager" else Size(divisions=2, clubs=4)
    )
    first = GameFactory(rules=rules, size=size, test_seed="2")
    first.clubs.filter(number=1).update(name="=1+1")
    first.players.filter(number=1).update(name="@Home")
    squads = download(first, "squads")

    game = move_in("--season=9", squads=squads.encode())

    assert download(game, "squads") == squads
    assert game.clubs.get(number=1).name == "=1+1"
    places = [list(each.clubs.values_list("league", "division")) for each in (game, first)]
    assert places[0] == places[1]
    assert (game.status, game.open_session.season) == ("waiting", 9)
    advance(game)
    assert audit(game).faults == []


def test_a_league_that_moved_in_plays_on_into_the_next_season(move_in, squads):
    game = move_in("--season=9", squads=squads)
    play_season(game)
    assert (game.open_session.season, audit(game).faults) == (10, [])


def test_generated_names_pass_over_those_that_moved_in(move_in, squads):
    """The same seed would give these very names to the next game's new players."""
    first = move_in(squads=squads)
    advance(first)
    advance(first)
    state = load_state(first)
    generated = [p.name for p in state.everyone() if "José" not in p.name]
    for row, name in zip(squads[1:], generated, strict=False):
        row[1] = name
    game = move_in(squads=squads)
    advance(game)
    advance(game)
    assert generated and audit(game).faults == []


def test_every_bad_row_of_every_file_is_listed_and_nothing_is_made(move_in, squads):
    squads[1][2:] = "Hooker", "old", "9"
    squads[4][4] = "250"
    squads[6][1] = squads[5][1].upper()
    squads.append(["Bala Twon", "Stray", "Df", 2, 9])
    lines = refusal(
        move_in,
        "--season=5",
        squads=squads,
        clubs_file=[["club", "bank"], ["Bala Town", "£500,000"], ["Nowhere", 5]],
        honours=[["season", "title", "club"], [5, "Cup", "Bala Town"]],
    )
    places = [line.rpartition("/")[2].split(": ")[:2] for line in lines]
    assert places == [
        *(["squads.csv", f"Row {row}"] for row in (2, 5, 7, len(squads))),
        ["clubs_file.csv", "Row 2"],
        ["clubs_file.csv", "Row 3"],
        ["honours.csv", "Row 2"],
    ]
    assert "“Hooker”" in lines[0] and "“old”" in lines[0]


@mswl
def test_mswl_columns_and_backroom_boys(move_in, squads):
    squads[0] += "Fitness", "Youth progress", "Ban", "Shoe size"
    squads[1][2:] = "gk.", "iv", "12", "-1", "", "2", "44"
    squads[2][3:] = "APP", "4", "", "3"
    squads.append(["ayr café", "Old Tom", "youth coach", "II", ""])
    clubs = [["Club", "Bank", "CPs", "GPPs", "SBYs"], ["Ayr Café", "£1200k", 7, 28, 4]]

    game = move_in(squads=squads, clubs_file=clubs)

    state = load_state(game)
    club = state.clubs[1]
    veteran, youth = club.players[:2]
    assert (veteran.age, veteran.skill, veteran.fitness, veteran.ban) == (4, 12, -1, 2)
    assert (youth.age, youth.fitness, youth.progress) == (0, 2, 3)
    assert [(each.position, each.age) for each in club.staff] == [("Youth Coach", 2)]
    # Session 1 adds a CP for each of the 17 fit seniors.
    assert club.balances == {"k": 1200, "CP": 7 + 17, "GPP": 28}
    assert club.schoolboys_found_last_season == 4
    assert state.clubs[2].cash == 500
    assert [club.division for club in state.clubs.values()] == [1, 1, 1, 1, 0, 0]
    assert "unused columns: “shoesize”" in game.said
    assert "the usual sum: Bala Town, Cork’s Celtic, =1+1." in game.said


@mswl
def test_a_squad_that_aging_left_short_is_made_up_with_youths(move_in, squads):
    game = move_in(squads=squads[:-2])
    assert "=1+1 was 2 short" in game.said
    assert audit(game).faults == []


@mswl
def test_a_squad_may_be_smaller_than_a_side_only_during_the_auctions(move_in, squads):
    (line,) = refusal(move_in, squads=squads[:-10])
    assert "has a squad of 8" in line
    pairs = list(combinations(CLUBS, 2))
    rounds = [pairs[0], pairs[5]], [pairs[1], pairs[4]], [pairs[2], pairs[3]]
    results = [["season", "session", "competition", "home", "away", "score"]]
    for session, matches in enumerate(rounds, 2):
        for home, away in matches:
            results.append([1, session, "Division 1", home, away, "1-0"])
            results.append([1, session + 3, "Division 1", away, home, "2-0"])
    game = move_in("--session=12", squads=squads[:-10], results=results)
    assert game.clubs.get(name="=1+1").players.count() == 8
    assert audit(game).faults == []


@mswl
def test_an_mswl_squad_has_at_most_30_players(move_in, squads):
    squads += [["Bala Town", f"Extra {n}", "Df", 1, 5] for n in range(13)]
    (line,) = refusal(move_in, squads=squads)
    assert "Row 20: Bala Town, first named here, has a squad of 31" in line


@manager
def test_manager_columns(move_in, squads):
    squads[0] += "EL", "Seasoning", "Ability"
    squads[1] += "-15", "", "big match player"
    squads[5][3:] = "0", "5", "", "200"
    clubs = [["club", "bank", "cps", "otf", "place"], ["Ayr Café", 100, 7, 8, 3]]

    game = move_in(squads=squads, clubs_file=clubs)

    club = load_state(game).clubs[1]
    assert (club.players[0].endurance, club.players[0].ability) == (-15, "big-match-player")
    # Table 14: a level at 90 minutes and another at 180.
    assert (club.players[4].seasoning_minutes, club.players[4].points_used) == (200, 2)
    assert (club.otf, club.last_place, club.balance("CP")) == (8, 3, 7 + 2)
    assert game.entries.filter(currency="k").first().balance == 100


def test_divisions_must_be_given_for_all_clubs_or_none(move_in, squads):
    clubs = [["club", "division"], ["Ayr Café", "Division 1"], ["Bala Town", 1], ["=1+1", "D1"]]
    (line,) = refusal(move_in, squads=squads, clubs_file=clubs)
    assert "Cork’s Celtic, first named here, has no division" in line


def test_a_division_needs_four_clubs(move_in, squads):
    (line,) = refusal(move_in, squads=[row for row in squads if row[0] != "Bala Town"])
    assert "squads.csv: " in line and "4 to 20" in line


def test_a_size_given_as_well_must_fit_the_file(move_in, squads):
    assert "--clubs 6 doesn't fit" in refusal(move_in, "--clubs=6", squads=squads)[0]
    assert move_in("--clubs=4", "--divisions=1", squads=squads)


def test_past_honours_keep_clubs_and_players_that_have_gone(move_in, squads, client):
    honours = [
        ["Season", "Honour", "Club", "Player", "Manager"],
        [1, "Division 1", "Old Boys", "", "Al"],
        [2, "Leading scorer", "bala town", "Long Gone"],
        [3, "Leading scorer", "Bala Town", "José Núñez 205"],
    ]
    game = move_in("--season=4", squads=squads, honours=honours)
    assert list(game.honours.values_list("title", "club__name", "player__name", "manager")) == [
        ("Division 1", "Old Boys", None, "Al"),
        ("Leading scorer", "Bala Town", None, ""),
        ("Leading scorer", "Bala Town", "José Núñez 205", ""),
    ]
    roll = words(client.get(reverse("public:honours", args=[game.slug])).text)
    assert "Leading scorer José Núñez 205 Bala Town Season 3 Long Gone Bala Town Season 2" in roll
    assert trophy_cabinet(game.clubs.get(name="Bala Town")) == {}
    advance(game)
    assert audit(game).faults == []
    former = game.clubs.get(name="Old Boys")
    assert not former.active
    assert "Old Boys" in client.get(former.get_absolute_url()).text
