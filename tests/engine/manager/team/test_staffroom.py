import pytest

from engine.manager.team.naming import check_name
from engine.manager.team.staffroom import name_captain, rename_by_gm, rename_player, sign_youth
from engine.problems import Refused
from tests.engine.manager.team.ground import (
    DF17,
    DF19,
    GK19,
    SW14,
    add_player,
)


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        (" Ivo \t\u00a0Marsh\n", "Ivo Marsh"),
        ("Jose\u0301 O'Neil-Day", "Jos\u00e9 O'Neil-Day"),
        ("中田", "中田"),
        ("सुनील छेत्री", "सुनील छेत्री"),
        ("A" * 19, "A" * 19),
    ],
)
def test_a_name_is_tidied_and_may_be_in_any_script(game, typed, stored):
    assert check_name(game, typed) == stored


@pytest.mark.parametrize(
    "name", ["", " X ", "A" * 20, "--", "12", "<b>Bo</b>", "Bo\0b", "Bo\u202eb", "rename"]
)
def test_a_bad_name_is_refused_at_its_field(game, name):
    with pytest.raises(Refused) as refusal:
        check_name(game, name, "lots.2.name")
    assert refusal.value.problems[0].field == "lots.2.name"


def test_a_name_is_unique_in_the_game_whatever_its_case(game):
    game.clubs[4].players[0].name = "Jörg Strauß"
    with pytest.raises(Refused, match="already a player"):
        check_name(game, "JÖRG  STRA\u200dUSS")


def test_a_generated_name_passes_over_one_that_a_manager_chose(game, club):
    twin = game.copy()
    club.players[0].name = twin.new_identity()[1].upper()
    assert game.new_identity() == twin.new_identity()


def test_a_youth_costs_30k_even_in_a_trade_block(game, club):
    game.transfers_open = False
    youth = sign_youth(game, club, "WG", "Ivo Marsh")
    assert (youth.age, youth.skill, youth.position, youth.embargo) == (0, 3, "WG", 10)
    assert (club.players[-1], club.cash, game.journal.transfers[0].kind) == (youth, 970, "youth")


@pytest.mark.parametrize(
    ("signed", "cash", "extra", "position", "name", "rule"),
    [
        (4, 1000, 0, "DF", "Ivo", "4 youths a season"),
        (0, 29, 0, "DF", "Ivo", "costs 30k"),
        (0, 1000, 5, "DF", "Ivo", "at most 26"),
        (0, 1000, 0, "UT", "Ivo", "one position"),
        (0, 1000, 0, "DF", "I", "2 to 19"),
    ],
)
def test_a_refused_youth_changes_nothing(game, club, signed, cash, extra, position, name, rule):
    club.youths_signed, club.balances["k"] = signed, cash
    for _ in range(extra):
        add_player(game, club, "MF", 2, 9)
    before = game.copy()
    with pytest.raises(Refused, match=rule):
        sign_youth(game, club, position, name)
    assert game == before


def test_a_manager_renames_only_a_player_called_rename(game, club):
    with pytest.raises(Refused, match="only a player who is called"):
        rename_player(game, club, DF19, "Ivo Marsh")
    rename_by_gm(game, club, DF19, "Rename")
    rename_by_gm(game, club, DF17, "Rename")
    assert club.player(DF19).name != club.player(DF17).name
    with pytest.raises(Refused, match="not on your roster"):
        rename_player(game, game.clubs[2], DF19, "Ivo Marsh")
    rename_player(game, club, DF19, "ivo marsh")
    rename_by_gm(game, club, DF19, "Ivo Marsh")
    assert club.player(DF19).name == "Ivo Marsh"


def test_a_captain_is_five_or_older_and_is_named_only_when_there_is_none(game, club):
    with pytest.raises(Refused, match="aged 5 or over"):
        name_captain(game, club, GK19)
    name_captain(game, club, DF19)
    with pytest.raises(Refused, match="is your captain"):
        name_captain(game, club, SW14)
    assert club.captain == DF19
