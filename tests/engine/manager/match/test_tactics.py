"""GP, DEF and OFF. Everyone has SL 20, OTF is 4 and morale is 0 unless a test says otherwise."""

import pytest

from engine.manager.match import figures_by_tactic, match_morale
from engine.manager.match.play import Tie
from tests.engine.manager.match.sheets import FLAT, RULEBOOK, SWEEPER, match, side


def figures(ours, theirs=None, **options):
    tactic = options.pop("tactic", ours.tactic)
    found = figures_by_tactic(ours, RULEBOOK, opponent=theirs, **options)[tactic]
    return found.gp, found.defence, found.offence


# SW 20, DF 60, MF 60, WG 20, FW 40. Three attackers add 0.15 x 20 = 3 to OFF.
TABLE_24 = {
    "S": (50, 20 + 60 + 60 + 8, 15 + 28 + 40),
    "O": (45, 20 + 60 + 45 + 6, 5 + 15 + 30 + 28 + 40),
    "C": (30, 20 + 60 + 30 + 4, 5 + 15 + 30 + 28 + 40 + 4),
    "N": (50, 20 + 60 + 30 + 4, 15 + 45 + 28 + 40 + 4),
    "L": (50, 20 + 60 + 30, 15 + 30 + 28 + 50),
    "E": (50, 20 + 60 + 30, 15 + 30 + 35 + 40),
    "B": (30, 20 + 45 + 45 + 2, 15 + 45 + 28 + 40 + 6),
    "P": (30, 20 + 45 + 15, 30 + 60 + 28 + 40 + 8),
}


@pytest.mark.parametrize(("tactic", "expected"), TABLE_24.items())
def test_table_24_formulas(tactic, expected):
    assert figures(side(SWEEPER), tactic=tactic) == expected


def test_table_25_with_and_without_a_sweeper():
    rest = 60 + 40 + 4  # Four MF, two FW and OTF.
    assert figures(side("GK SW DF DF DF MF MF MF MF FW FW"))[::2] == (50, 15 + rest)
    assert figures(side(FLAT))[::2] == (48, 16 + rest)


def test_no_sweeper_takes_from_offence_even_under_stall():
    assert figures(side(tactic="S"))[2] == -4 + 20 + 40


@pytest.mark.parametrize(("style", "gp"), [("p", 42.75), ("n", 48), ("a", 53.25), ("d", 53.25)])
def test_a_keepers_aggression_moves_gp_by_a_quarter_of_his_level(style, gp):
    assert figures(side(GK1={"skill": 21, "aggression": style}))[0] == gp


def test_two_wingers_and_two_forwards_add_a_fifth_to_the_winger_multiplier():
    assert figures(side("GK DF DF DF MF MF MF WG WG FW FW"))[2] == 12 + 45 + 58 + 40 + 4


@pytest.mark.parametrize(
    ("ours", "theirs", "defence", "offence"),
    [
        ("N", "L", 10, 0),
        ("P", "E", 10, 0),
        ("S", "L", 0, 0),
        ("O", "P", 0, 15),
        ("O", "B", 0, 15),
        ("P", "S", -15, 15),
        ("L", "O", 0, 15),
        ("E", "C", 0, 15),
    ],
)
def test_tactical_combinations(ours, theirs, defence, offence):
    gp, alone_defence, alone_offence = TABLE_24[ours]
    found = figures(side(SWEEPER, tactic=ours), side(SWEEPER, tactic=theirs), neutral=True)
    assert found == (gp, alone_defence + defence, alone_offence + offence)


@pytest.mark.parametrize(
    ("theirs", "offence"),
    [
        ("P", 145 * 1.4),
        ("B", 145 * 1.2),
        ("C", 130 * 1.2),
        ("N", 130 * 1.2),
        ("E", 130),
        ("L", 130),
        ("O", 130 * 0.8),
        ("S", 130 * 0.6),
    ],
)
def test_counterattacks_percentage_includes_the_home_bonus(theirs, offence):
    found = figures(side(SWEEPER, tactic="C"), side(SWEEPER, tactic=theirs), at_home=True)
    assert found[2] == pytest.approx(offence)


def test_ball_control_gains_for_each_extra_midfielder():
    found = figures(side(SWEEPER, tactic="B"), side("GK DF DF DF DF MF MF WG WG FW FW"))
    assert found == (30, 112 + 2.25, 134 + 2.25)


def test_ball_control_with_fewer_midfielders_loses_otf_in_offence_only():
    assert figures(side(SWEEPER, tactic="B"), side(FLAT)) == (30, 112, 134 - 6)


def test_gp_of_60_against_a_stalling_off_of_40_adds_20_to_off():
    ours = side(SWEEPER, SW1={"skill": 30})
    theirs = side("GK SW DF DF DF DF MF MF MF MF FW", tactic="S")
    assert figures(ours, theirs, neutral=True)[::2] == (40, 132 + 20)


def test_when_both_stall_both_use_the_figures_from_before():
    stalling = side("GK SW DF DF DF DF MF MF MF MF FW", tactic="S")
    assert figures(stalling, stalling, neutral=True)[::2] == (40, 60)


@pytest.mark.parametrize(("morale", "levels"), [(0.72385, 7.23), (0.58, 5.8), (0.57, 5.7)])
def test_morale_adds_ten_times_itself_rounded_down_to_two_places(morale, levels):
    assert figures(side(morale=morale)) == pytest.approx((48, 124 + levels, 120 + levels))


def test_rival_morale_goes_to_those_who_declared_and_stops_at_1():
    keen, calm = side(morale=0.5, declared_rival=True), side(morale=0.5)
    assert match_morale(keen, calm, RULEBOOK) == 0.55
    assert match_morale(calm, keen, RULEBOOK) == 0.5
    assert match_morale(keen, keen, RULEBOOK) == 0.6
    assert match_morale(side(morale=0.97, declared_rival=True), keen, RULEBOOK) == 1


def test_the_home_bonus_counts_only_at_home():
    club = side(home_bonus=13)
    assert figures(club, at_home=True) == (48, 137, 133)
    assert figures(club) == figures(club, at_home=True, neutral=True) == (48, 124, 120)


@pytest.mark.parametrize(
    ("name", "ability", "expected"),
    [
        ("MF1", "playmaker", (48, 124, 123)),
        ("MF1", "anchorman", (48, 128, 120)),
        ("DF1", "wingback", (48, 124, 123)),
        ("FW1", "chaser", (48, 126, 120)),
        ("GK1", "passer", (48, 125, 121)),
        ("GK1", "big-match-player", (50, 126, 122)),
        ("FW1", "playmaker", (48, 124, 120)),
    ],
)
def test_abilities(name, ability, expected):
    assert figures(side(**{name: {"ability": ability}}), side(declared_rival=True)) == expected


def test_a_big_match_player_adds_nothing_without_a_rivalry():
    assert figures(side(GK1={"ability": "big-match-player"}), side()) == (48, 124, 120)


def lopsided(df, mf, fw, **changes):
    """One player carries the total of each line, and the rest of it are worth nothing."""
    skills = {}
    for line, total in (("DF", df), ("MF", mf), ("FW", fw)):
        skills |= {f"{line}1": {"skill": total}, f"{line}2": {"skill": 0}}
    return side(
        "GK SW DF DF DF MF MF MF WG FW FW", DF3={"skill": 0}, MF3={"skill": 0}, **skills, **changes
    )


@pytest.mark.parametrize(
    ("totals", "tactic", "lost"),
    [
        ((12, 30, 50), "N", (6, 2)),
        ((15, 35, 48), "N", (5, 0)),
        ((30, 10, 50), "N", (0, 30)),
        ((30, 10, 70), "L", (0, 10)),
        ((30, 10, 50), "E", (0, 0)),
        ((12, 70, 50), "B", (6, 0)),
    ],
)
def test_two_to_one_rule(totals, tactic, lost):
    found = figures_by_tactic(lopsided(*totals), RULEBOOK)[tactic]
    assert (found.lost["MF"], found.lost["FW"]) == lost
    assert (found.lines["DF"], found.lines["MF"], found.lines["FW"]) == totals


def test_a_marker_adds_nothing_but_still_counts_for_two_to_one():
    marks = {"marks": ("Nobody", "FW1")}
    marking = side(DF1=marks, DF2=marks, DF3=marks)
    assert figures(marking, side(), neutral=True) == (12, 64, 108)
    assert figures(side(), marking, neutral=True) == (48, 124, 120 - 15)


def test_a_defender_with_nobody_to_mark_plays_normally():
    assert figures(side(DF1={"marks": ("DF1", "subFW")}), side(), neutral=True) == (48, 124, 120)


def test_shot_weights_follow_contributions_to_offence_except_a_wingers():
    weights = Tie(match(side(SWEEPER))).kickoff.strengths[0].shot_weights()
    assert weights == pytest.approx([0, 0, 5, 5, 5, 15, 15, 15, 20 / 1.4, 20, 20])
