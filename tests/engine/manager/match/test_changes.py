"""Replacements, sendings-off and balance."""

import pytest

from engine.manager.match import breaches, play_match
from engine.manager.match.changes import Reshuffle
from engine.manager.match.play import Tie, shootout_order
from tests.engine.manager.match.sheets import FLAT, RULEBOOK, match, order, records, side

INJURED, SUSPENDED = {"endurance": -1}, {"suspended": True}


def kickoff(club):
    return Tie(match(club)).kickoff.lineups[0]


def after(club, *steps):
    lineup = kickoff(club)
    for action, name in steps:
        reshuffle = Reshuffle(lineup)
        action(reshuffle, lineup.squad.numbers[name])
        reshuffle.follow(())
        lineup = reshuffle.outcome().lineup
    return lineup


def positions(lineup):
    return {role.name: role.position for role in lineup.roles}


def injuries(*names):
    return [(Reshuffle.injure, name) for name in names]


@pytest.mark.parametrize(
    ("shape", "broken"),
    [
        (FLAT, []),
        ("GK SW DF DF DF DF DF MF MF WG FW", []),
        ("GK DF DF MF MF FW FW FW FW MF MF", []),
        ("DF DF DF DF DF MF MF MF MF FW FW", ["exactly 1 at GK"]),
        ("GK SW SW DF DF MF MF MF MF FW FW", ["at most 1 at SW"]),
        ("GK SW DF DF DF DF DF DF MF MF FW", ["at most 5 at DF", "at most 6 at SW and DF"]),
        ("GK SW DF MF MF MF MF MF MF FW FW", ["at least 2 at DF", "at most 5 at MF"]),
        ("GK DF DF DF DF MF MF MF WG WG WG", ["at most 2 at WG", "at least 1 at FW"]),
        ("GK DF DF DF DF MF FW FW FW FW FW", ["at least 2 at MF", "at most 4 at WG and FW"]),
    ],
)
def test_balance_rules(shape, broken):
    found = breaches(shape.split(), RULEBOOK)
    assert all(words in sentence for words, sentence in zip(broken, found, strict=True))


def test_balance_is_restored_by_the_move_that_loses_least():
    club = side("GK DF DF DF DF DF MF MF MF MF MF", MF4={"position": "MA", "plays": "MF"})
    assert positions(kickoff(club))["MF4"] == "FW"


def test_a_tie_for_the_balancing_move_goes_to_the_first_listed_and_the_deepest_position():
    assert positions(kickoff(side("GK DF DF MF MF MF MF MF MF FW FW")))["MF1"] == "DF"


def test_a_youth_keeper_is_never_the_one_moved_out_of_goal():
    lineup = kickoff(side("GK GK DF DF DF MF MF MF MF FW FW", GK1={"age": 0, "skill": 3}))
    assert (positions(lineup)["GK1"], positions(lineup)["GK2"]) == ("GK", "SW")


def test_the_best_substitute_for_the_position_replaces_an_injury_at_his_own_aggression():
    club = side(MF1={"aggression": "d"}, subFW={"skill": 14, "aggression": "p"})
    (role,) = (r for r in after(club, *injuries("MF1")).roles if r.name.startswith("sub"))
    assert (role.name, role.position, role.aggression) == ("subFW", "MF", "p")


def test_injured_suspended_and_youth_keeper_substitutes_cannot_come_on_outfield():
    club = side(bench="GK DF MF", subGK={"age": 0}, subDF=INJURED, subMF=SUSPENDED)
    assert len(after(club, *injuries("DF1")).roles) == 10


def test_with_no_substitution_left_the_best_player_as_keeper_goes_in_goal():
    lineup = after(side(DF3={"skill": 25}), *injuries("MF1", "MF2", "MF3", "GK1"))
    assert (len(lineup.roles), lineup.keeper.name) == (10, "DF3")


def test_after_a_keepers_red_card_the_reserve_replaces_the_weakest_player_upfield():
    club = side(DF1={"skill": 1}, MF2={"skill": 17}, FW1={"aggression": "p"})
    lineup = after(club, (Reshuffle.send_off, "GK1"))
    assert (lineup.keeper.name, lineup.used, len(lineup.roles)) == ("subGK", 1, 10)
    assert "FW1" not in positions(lineup)


@pytest.mark.parametrize(("reserve", "keeper"), [(6, "subGK"), (5, "DF1")])
def test_after_a_keepers_red_card_the_bench_wins_a_tie(reserve, keeper):
    assert after(side(subGK={"skill": reserve}), (Reshuffle.send_off, "GK1")).keeper.name == keeper


@pytest.mark.parametrize(
    ("absence", "assistant", "used"),
    [(INJURED, False, 0), (SUSPENDED, False, 1), (SUSPENDED, True, 0)],
)
def test_before_kickoff_only_a_managers_suspended_starter_costs_a_substitution(
    absence, assistant, used
):
    lineup = kickoff(side(FW1=absence, assistant=assistant))
    assert (positions(lineup)["subFW"], lineup.used) == ("FW", used)


def test_a_fourth_suspended_starter_cannot_be_replaced():
    assert (
        len(kickoff(side(DF1=SUSPENDED, DF2=SUSPENDED, MF1=SUSPENDED, MF2=SUSPENDED)).roles) == 10
    )


def test_a_replacement_before_kickoff_is_a_starter_and_no_substitution():
    home = play_match(match(side(FW1=SUSPENDED)), 1).home
    assert (records(home)["subFW"].started, home.substitutions) == (True, 0)
    assert "FW1" not in records(home)


def test_only_three_substitutions_are_made():
    orders = [
        order("T>=10", f"MF{n}", on=f"sub{at}", plays="MF")
        for n, at in enumerate(["DF", "MF", "WG", "FW"], 1)
    ]
    home = play_match(match(side(player_conditionals=tuple(orders))), 1).home
    assert (home.substitutions, records(home)["MF4"].minutes) == (3, 90)


def test_a_shootout_goes_best_shooter_first_and_never_drops_the_keeper():
    lineup = kickoff(side(FW2={"skill": 25}, DF2={"skill": 5}))
    names = "FW2 FW1 MF1 MF2 MF3 MF4 DF1 DF3 DF4 GK1 DF2"
    assert [role.name for role in shootout_order(lineup, 11)] == names.split()
    assert [role.name for role in shootout_order(lineup, 8)] == [*names.split()[:7], "GK1"]
