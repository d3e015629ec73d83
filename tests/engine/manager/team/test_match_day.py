import copy

import pytest

from engine.dice import derive
from engine.manager.match import Comment, TeamConditional, play_match
from engine.manager.team.orders import Instruction
from tests.engine.manager.team.ground import (
    BENCH,
    DF3,
    DF10,
    DF12,
    DF13,
    DF17,
    DF19,
    FW11,
    FW17,
    FW21,
    GK10,
    GK19,
    MF10,
    MF12,
    MF16,
    MF18,
    SW14,
    WG13,
    add_player,
    change_rules,
    fixture,
    ground,
    lineup,
    play,
    told,
    with_starter,
)


def names(club, *numbers):
    return [club.player(number).name for number in numbers]


def ledger(game, club=1):
    return [
        (e.amount, e.reason.split(" against")[0]) for e in game.journal.entries if e.club == club
    ]


def test_the_orders_reach_the_match_and_its_file_replays(game, club):
    match = fixture(game)
    sent = lineup(
        tactic="C",
        team_conditionals=(TeamConditional(when="G<0", tactic="P"),),
        player_conditionals=(Instruction(when="T>=45", player=FW17, on=FW11, plays="WG"),),
        comments=(Comment(when="T>=1", text="Come on!"),),
    )
    [played] = play(
        game, {match.number: with_starter(sent, DF13, aggression="d", marks=(FW21 + 21,))}
    )
    side = played.match.home
    assert (side.tactic, side.otf, side.assistant, side.comments) == ("C", 5, False, sent.comments)
    assert (side.players[4].aggression, side.players[4].marks) == (
        "d",
        (game.clubs[2].player(FW21 + 21).name,),
    )
    assert side.player_conditionals[0].on == club.player(FW11).name
    assert played.match.seed == derive("seed", "match", match.number)
    assert play_match(played.match, played.match.seed) == played.report
    assert not told(game, "Orders")


def test_both_clubs_get_the_gate_and_the_home_club_pays_for_its_bonus(game):
    [played] = play(game, {fixture(game).number: lineup(home_bonus=12)})
    assert (played.report.attendance, played.report.gate) == (25_000, (97, 97))
    assert ledger(game) == [(-30, "Home bonus of 12"), (97, "Gate receipts")]
    assert ledger(game, 2)[0] == (97, "Gate receipts")


@pytest.mark.parametrize("venue", [{"neutral": True}, {"home": 2, "away": 1}])
def test_the_home_bonus_costs_nothing_away_or_on_neutral_ground(game, venue):
    play(game, {fixture(game, **venue).number: lineup(home_bonus=13)})
    assert [reason for _, reason in ledger(game)] == ["Gate receipts"]


def test_the_gate_counts_the_rival_boost_and_the_morale_bonus_but_the_match_has_no_bonus(
    game, club
):
    club.rivals, club.morale_bonus = [2], 0.1
    fixture(game)
    [played] = play(game)
    assert (played.report.attendance, played.match.home.morale) == (26_000 + 5000, 0.5)


def test_robin_hood_takes_a_gate_that_passes_4000k(game, club):
    club.balances["k"] = 3990
    play(game, {fixture(game).number: lineup()})
    assert (club.cash, ledger(game)[-1][0]) == (4000, -87)


def test_funds_are_checked_again_at_kick_off(game, club):
    club.balances = {"k": 59, "CP": 10}
    [played] = play(
        game, {fixture(game).number: lineup(home_bonus=13, coaching=("OTF", GK19, DF19))}
    )
    assert played.match.home.home_bonus == 12
    assert club.player(DF19).skill == 19
    assert f"can't afford to coach {club.player(DF19).name}" in told(game, "Orders")[0].text


def test_cps_spent_in_one_match_are_not_there_for_the_next(game, club):
    club.balances["CP"] = 3
    play(game, {fixture(game).number: lineup(coaching=("OTF",)) for _ in range(2)})
    assert (club.otf, club.balance("CP")) == (6, 1)


def test_a_shootout_is_a_draw_for_morale_and_mvp(game, club):
    change_rules(
        game,
        "match",
        shot_chance=0,
        penalty_chance=dict.fromkeys("pnad", 0),
        keeper_penalty_chance=0,
    )
    match = fixture(game, neutral=True, decider="shootout")
    play(game)
    assert match.winner is not None
    assert (club.morale, club.streak) == (0.5, [1])


def test_bans_start_when_the_session_ends(game, club):
    change_rules(game, "match", booking_chance={"p": 0, "n": 0, "a": 0, "d": 0.9})
    sheet = with_starter(lineup(), DF19, aggression="d")
    _, second = play(game, {fixture(game).number: sheet for _ in range(2)})
    assert not second.match.home.players[2].suspended
    assert (club.player(DF19).dps, club.player(DF19).ban) == (20, 3)


def test_a_club_without_a_match_neither_recovers_nor_serves_a_ban(game):
    idle = game.clubs[3].players[0]
    idle.endurance, idle.ban = 10, 1
    fixture(game)
    play(game)
    assert (idle.endurance, idle.ban) == (10, 1)


def test_friendlies_change_nothing_but_the_bank_and_three_are_paid(game, club):
    club.rivals, club.player(FW21).ban, club.player(DF19).endurance = [2], 1, 5
    club.player(MF18).embargo = 3
    sheet = with_starter(lineup(coaching=("OTF", MF18)), DF13, player=DF3, aggression="d")
    before = copy.deepcopy(club)
    played = play(game, {fixture(game, "friendly").number: sheet for _ in range(4)})
    before.balances["k"], before.paid_friendlies = 1030, 3
    before.absences.silent_sessions = None
    assert club == before
    first = played[0]
    assert club.player(FW21).name not in [seen.name for seen in first.report.home.appearances]
    assert first.match.home.declared_rival and first.match.home.players[2].endurance == 100


def test_a_friendly_leaves_a_preseason_roster_outside_its_limits():
    game = ground(session=0)
    del game.clubs[1].players[15:]
    for _ in range(7):
        add_player(game, game.clubs[2], "MF", 8, 8)
    fixture(game, "friendly")
    play(game)
    assert [len(game.clubs[n].players) for n in (1, 2)] == [15, 28]
    assert game.clubs[1].absences.nmrs == 0


def test_above_26_the_oldest_with_the_lowest_sl_retires(game, club):
    extra = [
        add_player(game, club, "MF", age, skill) for age, skill in [(9, 20), (9, 12), *[(2, 5)] * 4]
    ]
    club.captain = extra[1].number
    fixture(game)
    play(game)
    assert (game.journal.departed, club.captain, len(club.players)) == ([extra[1]], None, 26)


def test_a_sixth_multi_position_player_retires_the_oldest_of_them(game, club):
    for number in (DF19, DF17, DF13, DF12, DF10):
        club.player(number).position = "DM"
    add_player(game, club, "UT", 6, 15)
    fixture(game)
    play(game)
    assert [player.number for player in game.journal.departed] == [DF12]


def test_below_21_the_assistant_signs_where_the_roster_is_thinnest_at_10k_a_level(game, club):
    club.players = [player for player in club.players if player.position != "GK"]
    fixture(game)
    play(game)
    assert [(p.position, p.age) for p in club.players[19:]] == [("GK", 8), ("GK", 8)]
    assert [amount for amount, _ in ledger(game)[:2]] == [-80, -80]


@pytest.mark.parametrize(("injured", "roster"), [(10, 21), (12, 23), (21, 26)])
def test_a_club_that_cannot_field_eleven_signs_until_it_can(game, club, injured, roster):
    for player in club.players[:injured]:
        player.endurance = -200
    fixture(game)
    [played] = play(game)
    assert len(club.players) == roster
    assert sum(player.available for player in played.match.home.players) == 11


def test_a_full_roster_signs_too_and_its_oldest_and_weakest_retires_after_the_match(game, club):
    veteran, *_ = (add_player(game, club, "MF", age, 20) for age in (9, 2, 2, 2, 2))
    for player in club.players[10:]:
        player.endurance = -200
    fixture(game)
    [played] = play(game)
    assert started(played) == 11
    assert (game.journal.departed, len(club.players)) == ([veteran], 26)


def test_a_player_who_has_left_is_replaced_and_nothing_else_changes(game, club):
    club.players.remove(club.player(FW17))
    newcomer = add_player(game, club, "FW", 3, 15)
    orders = (
        Instruction(when="T>=60", player=FW17, aggression="a"),
        Instruction(when="T>=70", player=FW21, aggression="p"),
    )
    sent = lineup(tactic="L", player_conditionals=orders, coaching=(FW17, "OTF"))
    [played] = play(game, {fixture(game).number: sent})
    side = played.match.home
    assert [p.name for p in side.players] == names(club, *sent.players[:10], newcomer.number)
    assert [p.name for p in side.substitutes] == names(club, *BENCH)
    assert (side.tactic, [c.when for c in side.player_conditionals], club.otf) == (
        "L",
        ["T>=70"],
        6,
    )
    [notice] = told(game, "Orders")
    assert notice.audience == "club" and f"{newcomer.name} starts at FW" in notice.text
    assert club.absences.nmrs == 0


def test_the_assistant_recreates_a_bench_that_has_absentees(game, club):
    club.player(DF12).ban, club.player(MF12).endurance = 1, -5
    [played] = play(game, {fixture(game).number: lineup()})
    assert [p.name for p in played.match.home.substitutes] == names(
        club, GK10, WG13, FW11, DF10, MF10
    )


def test_a_suspended_starter_is_left_for_the_match_to_substitute(game, club):
    club.player(DF19).ban = 1
    [played] = play(game, {fixture(game).number: lineup()})
    assert played.match.home.players[2].suspended
    assert club.player(DF12).name in [s.name for s in played.report.home.appearances if s.started]


def test_more_absentees_than_the_bench_can_replace_still_leave_eleven(game, club):
    for number in (DF19, DF17, MF18, MF16):
        club.player(number).ban = 1
    for number in (SW14, FW21, FW17):
        club.player(number).endurance = -10
    [played] = play(game, {fixture(game).number: lineup()})
    assert sum(played.report.home.formation) == 10


def test_the_gm_hears_of_the_fifth_and_tenth_nmr(game, club):
    club.absences.silent_sessions = None
    heard = []
    for count in range(1, 12):
        game.fixtures, game.journal.notices = [], []
        fixture(game)
        play(game)
        heard += [(count, notice.audience) for notice in told(game, "Absent managers")]
    assert heard == [(5, "gm"), (10, "gm")]


def test_each_match_without_a_line_up_is_an_nmr_unless_excused_or_vacant(game):
    game.clubs[4].seat = "vacant"
    first, _, _ = fixture(game), fixture(game), fixture(game, home=3, away=4)
    play(game, {first.number: lineup()}, excused=frozenset({3}))
    assert [club.absences.nmrs for club in game.clubs.values()] == [1, 2, 0, 0]


@pytest.mark.parametrize(("sends_first", "warnings"), [(False, 1), (True, 0)])
def test_the_gm_hears_of_a_new_manager_who_misses_his_first_two_sessions(
    game, club, sends_first, warnings
):
    club.absences.nmrs, club.absences.silent_sessions, club.took_over = 4, None, (1, 1)
    for session in range(3):
        game.fixtures = []
        match = fixture(game)
        play(game, {match.number: lineup()} if sends_first and not session else None)
    assert len(told(game, "Absent managers")) == warnings
    assert club.absences.nmrs == 3 - sends_first


def started(played):
    return sum(seen.started for seen in played.report.home.appearances)


@pytest.mark.parametrize(("in_goal", "signed"), [(GK19, 1), (GK10, 0)])
def test_a_youth_keeper_makes_up_the_eleven_only_in_goal(game, club, in_goal, signed):
    club.player(GK10).age = 0
    sheet = with_starter(lineup(substitutes=()), GK19, player=in_goal)
    sheet = with_starter(sheet, FW17, player=GK19) if in_goal == GK10 else sheet
    for player in club.players:
        if player.number not in {GK19, GK10, *sheet.players} - {FW17}:
            player.endurance = -200
    [played] = play(game, {fixture(game).number: sheet})
    assert (started(played), len(club.players)) == (11, 21 + signed)


def test_a_fourth_suspended_starter_is_replaced_when_the_only_fit_men_are_on_the_bench(game, club):
    for player in club.players:
        if player.number in (DF19, DF17, MF18, MF16):
            player.ban = 1
        elif player.number not in lineup().players:
            player.endurance = -200
    [played] = play(game, {fixture(game).number: lineup()})
    assert started(played) == 11
