"""Two clubs may each have a David Jones."""

from pathlib import Path

import pytest

from auctions.state import load_state
from engine.clubs import BasePlayer
from engine.dice import Dice
from engine.inputs import Inputs, Size
from engine.manager.market.non_league import sign_from_non_league
from engine.market.lots import Bid
from engine.namesakes import rename_if_namesake
from engine.rulebooks import RULEBOOKS
from gamemaster.audit import audit
from gamemaster.controls import advance
from tests import market
from tests.factories import ClubFactory

SAMPLE = Path(__file__).with_name("mswl-squads-namesakes.csv")
mswl = pytest.mark.parametrize("rules", ["mswl"])


def new_game(rules):
    return RULEBOOKS[rules].new_game(Size(divisions=1, clubs=4), "namesakes")


@mswl
def test_an_honour_goes_to_the_namesake_who_is_at_its_club(move_in):
    honours = [
        ["season", "title", "club", "player"],
        [1, "Leading scorer", "Wolverbridge Town", "David Jones"],
        [2, "Leading scorer", "Ashdale Albion", "David Jones"],
        [3, "Leading scorer", "Old Boys", "David Jones"],
    ]
    game = move_in("--season=4", squads=SAMPLE.read_bytes(), honours=honours)
    assert list(game.honours.values_list("player__club__name", "former_player")) == [
        ("Wolverbridge Town", ""),
        ("Ashdale Albion", ""),
        (None, "David Jones"),
    ]


def test_clubs_with_all_the_same_names_play_and_each_player_keeps_his_own_record(
    move_in, squads, client
):
    for row in squads[1:]:
        row[1] = f"Jones {row[1][-2:]}"
    game = move_in(squads=squads)
    played = game.fixtures.filter(competition__division=1).exclude(home_goals=None)
    while not played.exists():
        advance(game)
    for fixture in played:
        page = client.get(fixture.get_absolute_url()).text
        for row in fixture.appearances.all():
            assert row.player.club == row.club
            assert f'href="{row.player.get_absolute_url()}"' in page
        goals = fixture.appearances.filter(club=fixture.home).values_list("goals", flat=True)
        assert sum(goals) == fixture.home_goals
    assert audit(game).faults == []


@pytest.mark.parametrize(
    ("swapped", "names"), [(False, ["David Jones", "David Jones II"]), (True, ["David Jones"])]
)
def test_a_trade_renames_a_namesake_unless_the_two_change_places(move_in, squads, swapped, names):
    clubs = list(dict.fromkeys(row[0] for row in squads[1:]))[:2]
    squads += [[club, "David Jones", squads[4][2], 2, 9] for club in clubs]
    game = move_in(squads=squads)
    seller, buyer = (
        ClubFactory(game=game, number=game.clubs.get(name=name).number) for name in clubs
    )
    first, second = (
        {"players": (club.players.get(name="David Jones").number,)} for club in (seller, buyer)
    )
    market.accept(buyer, market.offer(seller, buyer, first, second if swapped else None))

    joneses = buyer.players.filter(name__startswith="David")
    assert sorted(joneses.values_list("name", flat=True)) == names
    assert game.notices.filter(text__contains="now known as David Jones II").count() == (
        not swapped
    )
    advance(game)
    assert RULEBOOKS[game.rules].audit(load_state(game)) == []


def test_a_namesake_bought_at_auction_is_renamed():
    rulebook, game = RULEBOOKS["mswl"], new_game("mswl")
    club, lot = game.clubs[1], min(game.lots, key=lambda lot: lot.reserve)
    club.seat, club.players[0].name, lot.player.name = "manager", "David Jones", "David Jones"
    game.credit(club, 5000, "k", "A windfall")
    game = rulebook.resolve(game, Inputs(bids={1: [Bid(lot=lot.number, amount=5000)]}), "1")
    assert game.clubs[1].player(lot.player.number).name == "David Jones II"


def test_a_namesake_signed_from_the_non_league_is_renamed():
    game = new_game("manager")
    keeper = next(each for each in game.clubs[2].players if each.position == "GK")
    game.clubs[2].players.remove(keeper)
    keeper.name = game.clubs[1].players[0].name = "David Jones"
    game.free_players = [keeper]
    assert sign_from_non_league(game, game.clubs[1], "GK", Dice("1")).name == "David Jones II"


def test_a_third_namesake_with_the_longest_name_still_fits():
    game, name = new_game("mswl"), "A" * 60
    club = game.clubs[1]
    club.players[0].name, club.players[1].name = name, "A" * 57 + " II"
    newcomer = BasePlayer(number=999, name=name, position="Df", age=2, skill=5)
    rename_if_namesake(game, club, newcomer)
    assert newcomer.name == "A" * 56 + " III"
