import pytest

from engine.dice import Dice
from engine.manager.match import Appearance, Kickoff, SideReport
from engine.manager.team.after_match.outing import Outing
from engine.manager.team.after_match.steps import after_match, suspensions
from tests.engine.manager.team.ground import (
    DF3,
    DF17,
    DF19,
    FW21,
    MF18,
    change_rules,
    told,
)


@pytest.fixture(autouse=True)
def no_niggles(game):
    change_rules(game, "team", post_match_injury=0)


def finish(game, margin=0, played=None, coaching=(), average_skill=180, seed=0):
    """`played` gives each player's minutes, or the figures of his appearance."""
    club, seen = game.clubs[1], []
    for number, figures in (played or {}).items():
        figures = figures if isinstance(figures, dict) else {"minutes": figures}
        player = club.player(number)
        usual = {"name": player.name, "position": "MF", "minutes": 90, "endurance": 40}
        seen.append((player, Appearance(**usual | figures)))
    counts = dict.fromkeys(
        ("goals", "shots", "on_target", "penalties", "yellow", "red", "injuries"), 0
    )
    report = SideReport(
        name=club.name,
        appearances=[appearance for _, appearance in seen],
        kickoff=Kickoff(gp=0, defence=0, offence=0, shot_chance=0),
        tactic="L",
        formation=(0, 4, 4, 0, 2),
        average_skill=average_skill,
        **counts,
    )
    outing = Outing(
        club=club,
        opponent=game.clubs[2],
        fixture=1,
        report=report,
        played=seen,
        margin=margin,
        coaching=coaching,
    )
    after_match(game, outing, Dice(seed))


@pytest.mark.parametrize(("margin", "morale"), [(1, 0.5 + 1 / 6), (0, 0.5 + 1 / 12), (-1, 0.5)])
def test_morale_keeps_five_sixths_and_adds_the_result(game, club, margin, morale):
    club.morale = 0.6
    finish(game, margin)
    assert club.morale == pytest.approx(morale)


@pytest.mark.parametrize(("declarer", "rival"), [(1, 2), (2, 1)])
def test_morale_updates_twice_whichever_club_declared_the_rivalry(game, club, declarer, rival):
    game.clubs[declarer].rivals = [rival]
    finish(game, 1)
    assert club.morale == pytest.approx(47 / 72)


@pytest.mark.parametrize(("margin", "minutes", "skill"), [(3, 45, 20), (2, 90, 19), (3, 44, 19)])
def test_captains_bonus_needs_45_minutes_and_three_clear_goals(game, club, margin, minutes, skill):
    club.captain = DF19
    finish(game, margin, {DF19: minutes, DF17: 90})
    assert (club.player(DF19).skill, club.player(DF17).skill) == (skill, 17)


@pytest.mark.parametrize(("margin", "minutes", "skill"), [(3, 90, 20), (2, 90, 19), (3, 89, 19)])
def test_a_leader_needs_90_minutes_and_three_clear_goals(game, club, margin, minutes, skill):
    club.player(DF19).ability = "leader"
    finish(game, margin, {DF19: minutes})
    assert club.player(DF19).skill == skill


@pytest.mark.parametrize(("used", "skill", "cps"), [(0, 22, 9), (5, 21, 10), (7, 19, 10)])
def test_captain_leader_and_coaching_add_up_in_that_order_to_seven_pu(game, club, used, skill, cps):
    captain = club.player(DF19)
    club.captain, captain.ability, captain.points_used = DF19, "leader", used
    finish(game, 3, {DF19: 90}, coaching=(DF19,))
    assert (captain.skill, captain.points_used) == (skill, used + skill - 19)
    assert club.balance("CP") == cps


def test_coaching_otf_and_three_players_is_charged_five_cps_and_75k(game, club):
    finish(game, 0, {DF19: 90, MF18: 45, FW21: 90}, coaching=("OTF", DF19, MF18, FW21))
    assert [club.player(n).skill for n in (DF19, MF18, FW21)] == [20, 19, 22]
    assert (club.otf, club.balances) == (6, {"k": 925, "CP": 5})


def test_coaching_that_fails_costs_no_cp_and_no_fee(game, club):
    club.otf = 10
    finish(game, 0, {DF19: 44, MF18: 90}, coaching=("OTF", DF19, FW21, MF18))
    assert (club.otf, club.player(DF19).skill, club.player(MF18).skill) == (10, 19, 19)
    assert club.balances == {"k": 1000, "CP": 9}
    assert "played 44 of the 45 minutes" in told(game, "Coaching")[1].text


@pytest.mark.parametrize(
    ("position", "table"),
    [("DF", [90, 180, 270, 360, 540, 720, 1080]), ("GK", [90, 180, 270, 360, 450, 585, 720])],
)
def test_table_14_seasoning_by_running_totals(game, club, position, table):
    youth, gained_at = club.player(DF3), []
    youth.position = position
    for total in range(45, 1500, 45):
        before = youth.skill
        finish(game, -1, {DF3: 45})
        gained_at += [total] * (youth.skill - before)
    assert (gained_at, youth.skill, youth.points_used) == (table, 10, 7)


def test_minutes_out_of_position_are_recorded_for_seniors_and_do_not_season_youths(game, club):
    astray = {"minutes_out_of_position": 30}
    finish(game, 0, {DF3: astray, DF19: astray})
    youth = club.player(DF3)
    assert (youth.skill, youth.seasoning_minutes, youth.minutes_out_of_position) == (3, 60, 0)
    assert club.player(DF19).minutes_out_of_position == 30


@pytest.mark.parametrize(("age", "gain"), list(enumerate([40, 45, 45, 43, 43, 40, 40, 35, 35, 30])))
def test_table_15_recovery_for_those_who_played_and_those_who_did_not(game, club, age, gain):
    played, rested = club.player(DF19), club.player(DF17)
    played.age = rested.age = age
    rested.endurance = -50
    finish(game, 0, {DF19: {"endurance": 12}})
    assert (played.endurance, rested.endurance) == (12 + gain, gain - 50)
    assert club.player(MF18).endurance == 100


def test_an_athletic_player_recovers_five_more(game, club):
    club.player(DF19).ability = "athletic"
    finish(game, 0, {DF19: 90})
    assert club.player(DF19).endurance == 85


def test_an_injury_is_public_with_the_matches_he_misses(game):
    finish(game, 0, {DF19: {"endurance": -121, "injured": True, "injury": "hernia"}})
    [notice] = told(game, "Injuries")
    assert notice.audience == "public"
    assert notice.text.endswith("hernia. He misses the next 3 matches.")


def test_the_physio_finds_niggles_of_10_20_or_30_el_only_in_those_who_played(game, club):
    change_rules(game, "team", post_match_injury=1)
    left = []
    for seed in range(400):
        finish(game, -1, {DF19: 90}, seed=seed)
        left.append(club.player(DF19).endurance)
    shares = [left.count(80 - loss) / 400 for loss in (10, 20, 30)]
    assert shares == pytest.approx([0.5, 0.35, 0.15], abs=0.07)
    assert {(n.player, n.audience) for n in told(game, "Physio's report")} == {(DF19, "club")}


@pytest.mark.parametrize(
    ("before", "after", "ban"),
    [
        (4, 8, 0),
        (0, 10, 1),
        (10, 14, 0),
        (18, 22, 2),
        (26, 30, 3),
        (36, 46, 4),
        (48, 52, 5),
        (8, 28, 3),
    ],
)
def test_table_16_each_threshold_crossed_adds_its_own_ban(game, club, before, after, ban):
    club.player(DF19).dps = after
    suspensions(game, club, {DF19: before})
    assert (club.player(DF19).ban, len(told(game, "Suspensions"))) == (ban, bool(ban))


def test_a_match_serves_bans_and_adds_dps_but_starts_no_ban(game, club):
    club.player(DF17).ban = 2
    finish(game, 0, {DF19: {"discipline_points": 10}})
    assert (club.player(DF17).ban, club.player(DF19).dps, club.player(DF19).ban) == (1, 10, 0)


def test_only_an_appearance_counts_an_embargo_down(game, club):
    club.player(DF19).embargo = club.player(DF17).embargo = 5
    finish(game, 0, {DF19: 1})
    assert (club.player(DF19).embargo, club.player(DF17).embargo) == (4, 5)


# The first squad has 268 SL in all.
@pytest.mark.parametrize(
    ("margin", "skill", "cash"), [(-6, 133.9, 880), (-6, 134, 1000), (-5, 50, 1000)]
)
def test_a_blowout_is_six_goals_with_under_half_the_sl(game, club, margin, skill, cash):
    finish(game, margin, average_skill=skill)
    assert club.cash == cash


def test_a_blowout_leaves_out_the_injured_and_the_suspended(game, club):
    club.player(FW21).endurance, club.player(DF19).ban = -1, 1
    finish(game, -6, average_skill=114)
    assert club.cash == 1000


def test_a_blowout_fine_is_owed_beyond_the_balance_and_comes_after_coaching(game, club):
    club.balances["k"] = 40
    finish(game, -6, {DF19: 90, DF17: 90}, coaching=(DF19, DF17), average_skill=50)
    assert club.cash == 0
    assert "owes 105k" in told(game, "Fines")[0].text


@pytest.mark.parametrize(
    ("margins", "bonuses"),
    [
        ([1, 0, 1], 1),
        ([1, 1], 0),
        ([1, 1, -1], 0),
        ([1, 0, 0], 0),
        ([-1, 0, 1, 1], 1),
        ([1] * 5, 1),
    ],
)
def test_mvp_needs_seven_points_in_three_matches_and_then_starts_afresh(
    game, club, margins, bonuses
):
    for margin in margins:
        finish(game, margin)
    assert club.mvp_bonuses == bonuses


def test_table_32_mvp_bonuses(game, club):
    totals = []
    for _ in range(6):
        for _ in range(3):
            finish(game, 1)
        totals.append((club.balance("CP") - 10, club.cash - 1000))
    assert totals == [(1, 25), (2, 50), (3, 50), (4, 50), (4, 75), (4, 100)]


def test_the_assistant_remembers_five_starts(game, club):
    club.recent_starts = [(tactic, (1, 3, 3, 1, 2)) for tactic in "SOCNP"]
    finish(game)
    assert [tactic for tactic, _ in club.recent_starts] == list("OCNPL")


def test_mvp_counts_the_points_that_the_league_gives(game, club):
    change_rules(game, "season", draw_points=2)
    for margin in (1, 0, 0):
        finish(game, margin)
    assert club.mvp_bonuses == 1
