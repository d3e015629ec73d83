"""Whatever people do through the use cases, the next session can be played and the audit is clean.

For a long run, give the seeds and the number of seasons:
    PLAY_SEEDS=100-119 PLAY_SEASONS=3 make test-all ARGS=tests/play
"""

import os
from collections import Counter

import pytest
from django.db import transaction

from engine.inputs import Size
from engine.problems import Refused
from gamemaster.audit import audit
from gamemaster.controls import advance
from leagues.models import Game
from tests.factories import GameFactory
from tests.play.computer_trades import assert_computers_list_is_current
from tests.play.league import League
from tests.play.readers import Readers
from tests.play.sheets import assert_sheets_read_back

FIRST, LAST = map(int, os.environ.get("PLAY_SEEDS", "0-0").split("-"))
SEASONS = int(os.environ.get("PLAY_SEASONS", "1"))
MOVES_A_SESSION = 4
SIZES = [Size(divisions=1, clubs=4), Size(divisions=1, clubs=5), Size(divisions=2, clubs=4)]

# How often each move is tried, compared with the others. Someone who plays alone has the first.
ALONE = {
    "send_orders": 5,
    **dict.fromkeys(["haggle", "buy_from_the_list", "bid", "let_go"], 3),
    **dict.fromkeys(["send_sheet", "add_youth"], 2),
    **dict.fromkeys(["choose_computer_offers", "decline", "list_player", "give_a_role"], 1),
    "upload_crest": 1,
}
IN_A_LEAGUE = {
    "trade": 5,
    **dict.fromkeys(["take_back", "add_cup"], 4),
    **dict.fromkeys(["correct_player", "rule_on_trade", "reply"], 3),
    **dict.fromkeys(["offer", "fine_or_award", "appoint", "change_rules"], 2),
    **dict.fromkeys(["adjust_points", "award_match", "swap_venue", "move_match"], 2),
    **dict.fromkeys(["rename_competition", "remind"], 2),
    **dict.fromkeys(["record_notice", "enter_orders", "move_player", "upload_squads"], 1),
    **dict.fromkeys(["switch_seat", "switch_computer_trades", "stop_cup", "give_notice"], 1),
    **dict.fromkeys(["resign", "correct_club", "change_divisions", "change_options"], 1),
    **dict.fromkeys(["undo", "reopen", "export_and_import", "move_by_workbook"], 1),
    **dict.fromkeys(["remove_crest", "change_identity", "switch_replies", "connect_chat"], 1),
    **dict.fromkeys(["write", "write_editorial", "comment", "predict", "vote"], 1),
    **dict.fromkeys(["name_stand_in", "delete_account"], 1),
}
ONLY_IN = {
    "mswl": {"put_up_for_auction": 3, "withdraw_from_auction": 1},
    "manager": {"arrange_friendly": 2, "call_off_friendly": 1},
}
# These change nothing that a session is played from, so no trial session follows them.
HARMLESS = {"analyse", "remind", "switch_replies", "connect_chat", "name_stand_in"}
HARMLESS |= {"upload_crest", "remove_crest", "change_identity", "write_editorial"}
# A run in which one of these was always refused has proved too little.
ESSENTIAL = {"send_orders", "bid", "trade", "let_go", "resign", "correct_player", "change_rules"}
ESSENTIAL |= {"add_cup", "rename_competition", "reply", "remind", "delete_account"}
ESSENTIAL |= {"export_and_import", "undo", "reopen", "undo a season's end"}


@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
@pytest.mark.slow
def test_any_accepted_moves_leave_a_game_that_plays_and_passes_its_audit(
    gm, rules, seed, chat_server, start_solo
):
    # Every other game starts as a solo game, which its player opens to friends.
    if (seed + (rules == "manager")) % 2:
        game = start_solo(rules, gm, draw=str(seed))
    else:
        game = GameFactory(rules=rules, size=SIZES[seed % len(SIZES)], gm=gm, test_seed=str(seed))
    league, readers, made = League(game, seed, gm, chat_server), Readers(seed), Counter()
    dice, weights = league.dice, ALONE | ONLY_IN[rules]

    def step(move):
        print(league.key, move)  # A failure shows the moves that led to it.
        before = league.state
        try:
            getattr(league, move)()
        except Refused as refusal:
            print("  Refused:", refusal)
            assert not move.startswith("play"), refusal
            league.reload()
            assert league.state == before, "A refused move changed the game."
            return
        league.reload()
        made[move] += 1
        readers.assert_nothing_is_stale()
        readers.look_around(league.game)
        assert_computers_list_is_current(league.game, league.state)
        if move in HARMLESS:
            assert league.state == before
        else:
            assert_playable(league.game)

    def play_session(*ways):
        for move in dice.choices(list(weights), list(weights.values()), k=MOVES_A_SESSION):
            step(move)
        not_made = sorted(weights.keys() - made.keys())
        dice.shuffle(not_made)
        for move in not_made[:2] + [each for each in not_made[2:] if each in ESSENTIAL]:
            step(move)
        assert_sheets_read_back(league)
        step(dice.choice(ways))
        if dice.random() < 0.7:
            step("analyse")
        if dice.random() < 0.7:
            league.send_what_is_due()

    if game.is_solo:
        for _ in range(dice.randint(1, SEASONS * len(league.state.calendar) // 2)):
            play_session("play_alone")
        step("invite_friends")
    weights |= IN_A_LEAGUE
    if rules == "mswl":
        weights["switch_rules"] = 1
        step("switch_rules")
    while league.key <= (SEASONS + 1, 1):
        season = league.key[0]
        play_session(*["play", "play_after_the_deadline"] * 2, "play_twice")
        if league.key[0] > season and made["undo a season's end"] < season:
            step("change_rules")
            step("correct_club")
            step("undo")
            step("reopen")
            if league.key[0] == season:
                made["undo a season's end"] = season
    assert made.keys() >= ESSENTIAL


def assert_playable(game):
    assert audit(game, replay_from_turn=game.turn + 1).faults == []
    with transaction.atomic():
        trial = Game.objects.get(pk=game.pk)
        advance(trial)
        assert audit(trial, replay_from_turn=trial.turn).faults == []
        transaction.set_rollback(True)
