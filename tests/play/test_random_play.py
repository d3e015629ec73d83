"""Whatever people do through the use cases, the next session can be played and the audit is clean.

For a long run, give the seeds and the number of seasons:
    PLAY_SEEDS=100-119 PLAY_SEASONS=3 make test-all ARGS=tests/play
"""

import os
from collections import Counter

import pytest
from django.db import transaction

from engine.problems import Refused
from gamemaster.audit import audit
from gamemaster.controls import advance
from leagues.models import Game
from tests.play.computer_trades import assert_computers_list_is_current
from tests.play.league import League
from tests.play.sheets import assert_sheets_read_back

FIRST, LAST = map(int, os.environ.get("PLAY_SEEDS", "0-0").split("-"))
SEASONS = int(os.environ.get("PLAY_SEASONS", "1"))
MOVES_A_SESSION = 5

# How often each move is tried, compared with the others.
SHARED = {
    **dict.fromkeys(["send_orders", "trade"], 5),
    "send_sheet": 2,
    **dict.fromkeys(["haggle", "buy_from_the_list"], 3),
    **dict.fromkeys(["choose_computer_offers", "switch_seat", "switch_computer_trades"], 1),
    **dict.fromkeys(["bid", "let_go", "correct_player", "rule_on_trade"], 3),
    **dict.fromkeys(["offer", "add_youth", "fine_or_award", "appoint", "change_rules"], 2),
    **dict.fromkeys(["adjust_points", "award_match", "swap_venue", "move_match"], 2),
    **dict.fromkeys(["record_notice", "enter_orders", "move_player", "upload_squads"], 1),
    **{"take_back": 4, "add_cup": 4, "rename_competition": 2, "stop_cup": 1},
    **dict.fromkeys(["decline", "list_player", "give_a_role", "give_notice", "write"], 1),
    **dict.fromkeys(["resign", "correct_club", "change_divisions", "change_options"], 1),
    **dict.fromkeys(["undo", "reopen", "export_and_import", "move_by_workbook"], 1),
    **dict.fromkeys(["upload_crest", "remove_crest", "change_identity"], 1),
}
MSWL = {"put_up_for_auction": 3, "withdraw_from_auction": 1, "switch_rules": 1}
WEIGHTS = {
    "mswl": SHARED | MSWL,
    "manager": SHARED | {"arrange_friendly": 2, "call_off_friendly": 1},
}
# A run in which one of these was always refused has proved too little.
ESSENTIAL = {"send_orders", "bid", "trade", "let_go", "resign", "correct_player", "change_rules"}
ESSENTIAL |= {"add_cup", "rename_competition"}
ESSENTIAL |= {"export_and_import", "undo", "reopen", "undo a season's end"}


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
@pytest.mark.slow
def test_any_accepted_moves_leave_a_game_that_plays_and_passes_its_audit(db, gm, rules, seed):
    league, made = League(rules, seed, gm), Counter()
    dice, weights = league.dice, WEIGHTS[rules]

    def step(move):
        print(league.key, move)  # A failure shows the moves that led to it.
        before = league.state
        try:
            getattr(league, move)()
        except Refused as refusal:
            assert not move.startswith("play"), refusal
            league.reload()
            assert league.state == before, "A refused move changed the game."
            return
        league.reload()
        made[move] += 1
        assert_computers_list_is_current(league.game, league.state)
        assert_playable(league.game)

    def some_moves():
        for move in dice.choices(list(weights), list(weights.values()), k=MOVES_A_SESSION):
            step(move)
        for move in sorted(ESSENTIAL & weights.keys() - made.keys()):
            step(move)

    if "switch_rules" in weights:
        step("switch_rules")
    while league.key <= (SEASONS + 1, 1):
        some_moves()
        assert_sheets_read_back(league)
        season = league.key[0]
        step(dice.choice(["play", "play_after_the_deadline"] * 2 + ["play_twice"]))
        if league.key[0] > season and made["undo a season's end"] < season:
            step("change_rules")
            step("correct_club")
            step("undo")
            step("reopen")
            made["undo a season's end"] += league.key[0] == season
    assert made.keys() >= ESSENTIAL


def assert_playable(game):
    assert audit(game, replay_from_turn=game.turn + 1).faults == []
    with transaction.atomic():
        trial = Game.objects.get(pk=game.pk)
        advance(trial)
        assert audit(trial, replay_from_turn=trial.turn).faults == []
        transaction.set_rollback(True)
