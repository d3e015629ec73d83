from dataclasses import replace

import pytest

from engine.mswl.optional.acclimation import acclimate, acclimated, progress
from engine.mswl.team.squad import Squad
from tests.engine.mswl.games import at, run, sign, suggested, told
from tests.engine.switches import switch_on


@pytest.fixture
def state():
    game, _ = at(2, "fa-cup")
    switch_on(game, "acclimation")
    return game


def play(game, player, area, matches, club=1):
    for _ in range(matches):
        acclimate(game, game.clubs[club], player, area)
    return Squad(game, game.clubs[club], 2).levels_by_area(player)[area]


def test_the_penalty_goes_after_eight_matches_and_in_one_area_only(state):
    player = sign(state, state.clubs[1], "Mf", skill=10)
    assert play(state, player, "Fw", 7) == 8
    assert progress(state, state.clubs[1], player) == "7 of 8 in Fw"
    assert play(state, player, "Fw", 1) == 10
    assert play(state, player, "Df", 8) == 8


def test_nobody_acclimates_into_or_out_of_goal(state):
    club = state.clubs[1]
    play(state, sign(state, club, "Gk"), "Df", 8)
    play(state, sign(state, club, "Df"), "Gk", 8)
    assert acclimated(club) == {}


def test_a_fourth_player_waits_until_one_leaves_and_a_count_follows_the_player(state):
    players = [sign(state, state.clubs[1], "Df", skill=10) for _ in range(4)]
    assert [play(state, each, "Mf", 8) for each in players] == [10, 10, 10, 8]
    state.clubs[1].players.remove(players[0])
    state.clubs[2].sign(players[0])
    assert play(state, players[3], "Mf", 1) == play(state, players[0], "Mf", 1, club=2) == 10


def test_a_session_counts_the_match_and_the_next_match_has_his_full_level(state):
    player = sign(state, state.clubs[1], "Mf", skill=17, matches_in={"Fw": 7})
    levels = []
    for session in (2, 3):
        ((number, lineup),) = suggested(state).lineups.items()
        forward = next(n for n, area in lineup.players.items() if area == "Fw")
        picks = lineup.players | {forward: lineup.players[player.number], player.number: "Fw"}
        state = run(state, suggested(state, lineups={number: replace(lineup, players=picks)}))
        side = state.journal.played[0].report.home
        levels += [each.level - each.fitness for each in side.appearances if each.skill == 17]
        assert len(told(state, "Acclimation", "public")) == (session == 2)
        state.fixtures = [replace(each, session=99) for each in state.fixtures]
        state.schedule("division-1", "Test", session + 1, 1, 2)
    assert levels == [15, 17]


def test_switching_the_rule_off_ends_acclimation_with_the_season():
    game, club = at(13)
    off, player = game.settings, sign(game, club)
    switch_on(game, "acclimation")
    club.acclimated = {player.number: "Fw"}
    assert run(game).clubs[1].acclimated == {player.number: "Fw"}
    assert run(game, next_settings=off).clubs[1].acclimated == {}
