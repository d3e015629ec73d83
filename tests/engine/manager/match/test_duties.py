from dataclasses import astuple

from engine.manager.match.duties import duties
from tests.engine.manager.match.sheets import match, order, side


def of_home(home, away=None):
    return [astuple(duty) for duty in duties(match(home, away or side(prefix="x")), 1)[0]]


def test_a_plain_side_has_none():
    assert duties(match(), 1) == ([], [])


def test_a_marker_turns_to_his_second_man_when_the_first_goes_off():
    home = side(DF1={"marks": ("xFW1", "xMF2")})
    away = side(prefix="x", player_conditionals=(order("T=60", "xFW1", on="xsubFW", plays="FW"),))
    assert of_home(home, away) == [
        ("DF1", "marking", "xFW1", 1, 60),
        ("DF1", "marking", "xMF2", 61, 90),
    ]


def test_an_order_to_mark_a_man_who_never_plays_is_not_given_away():
    assert of_home(side(DF1={"marks": ("xsubFW",)})) == []


def test_aggression_lasts_until_a_conditional_changes_it():
    home = side(
        MF1={"aggression": "a"}, player_conditionals=(order("T=30", "MF1", aggression="p"),)
    )
    assert of_home(home) == [("MF1", "a", "", 1, 30), ("MF1", "p", "", 31, 90)]
