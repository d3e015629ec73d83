import pytest

from engine.failures import where_it_failed
from engine.inputs import Inputs, Size
from engine.rulebooks import RULEBOOKS
from tests.engine.mswl.games import at


def failure(rules, game):
    with pytest.raises(Exception) as caught:
        RULEBOOKS[rules].resolve(game, Inputs(), "seed")
    return caught.value


def test_a_failed_match_is_named_and_its_line_up_is_not(rules):
    game = RULEBOOKS[rules].new_game(Size(divisions=1, clubs=4), "fail")
    if rules == "manager":
        game = RULEBOOKS[rules].resolve(game, Inputs(), "preseason")
    fixture = game.fixtures_in(game.session.number)[0]
    home, away = (game.clubs[number] for number in fixture.clubs)
    for club in (home, away):
        club.seat = "vacant"
    for player in home.players:
        player.skill = 100
    competition = game.competition(fixture.competition).name
    assert where_it_failed(failure(rules, game)) == (
        f"It stopped while working on the match {home.name} v {away.name} ({competition})."
    )


def test_a_player_is_named_with_his_club():
    game, club = at(11)
    keeper = club.players[0]
    keeper.progress = None
    assert where_it_failed(failure("mswl", game)) == (
        f"It stopped while working on {keeper.name}, for {club.name}."
    )


def test_a_failure_outside_the_rules_names_nothing():
    error = OSError("The disk is full.")
    error.add_note("Some library's note")
    assert where_it_failed(error) == ""
