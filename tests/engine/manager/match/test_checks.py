from dataclasses import replace

import pytest

from engine.manager.match import (
    Comment,
    Referee,
    TeamConditional,
    check_match,
    check_settings,
    check_side,
    odds,
    parse_when,
    play_match,
    read_back,
)
from engine.problems import Refused
from tests.engine.manager.match.sheets import QUIET, RULEBOOK, match, order, side, tactics

YOUTH = {"age": 0}


def orders(*some):
    return side(player_conditionals=some, subGK=YOUTH)


@pytest.mark.parametrize(
    ("club", "field", "words"),
    [
        (side("GK DF DF DF MF MF MF MF FW FW"), "players", "has 11 players"),
        (side(bench="GK SW DF MF WG FW"), "substitutes", "at most 5"),
        (side(name=" "), "name", "1 to 100 characters"),
        (side(name="Town\x1b[2J"), "name", "control characters"),
        (side(DF1={"marks": ("A\nB",)}), "players.1.marks", "one line"),
        (orders(order("G<0", "\x00", plays="MF")), "player_conditionals.0.player", "one line"),
        (side(comments=(Comment(when="T>5", text="\x00"),)), "comments.0.text", "control"),
        (side(otf=11), "otf", "1 to 10"),
        (side(morale=float("nan")), "morale", "0 to 1"),
        (side(home_bonus=14), "home_bonus", "8 to 13"),
        (side(DF2={"skill": -1}), "players.2.skill", "DF2's SL"),
        (side(subDF={"endurance": 101}), "substitutes.1.endurance", "subDF's EL"),
        (side(bench="DF DF"), "substitutes.1.name", "listed twice"),
        (side(DF1={"position": "UT"}), "players.1.plays", "UT is not a match position"),
        (side(DF1={"position": "GK", "plays": "DF"} | YOUTH), "players.1.plays", "only in goal"),
        (
            side("GK GK DF DF DF MF MF MF MF FW FW", GK1=YOUTH, GK2=YOUTH),
            "players.1.plays",
            "one GK",
        ),
        (side(subDF={"plays": "DF"}), "substitutes.1.plays", "is a substitute"),
        (side(DF1={"marks": ("A", "B", "C")}), "players.1.marks", "at most 2"),
        (side(team_conditionals=tactics(*[("G<0", "P")] * 6)), "team_conditionals", "at most 5"),
        (side(team_conditionals=tactics(("soon", "P"))), "team_conditionals.0.when", "T>=60"),
        (orders(*[order("G<0", "DF1", plays="MF")] * 11), "player_conditionals", "at most 10"),
        (orders(order("G<0", "Pike", plays="MF")), "player_conditionals.0.player", "Pike is not"),
        (orders(order("G<0", "DF1")), "player_conditionals.0", "one change"),
        (orders(order("G<0", "DF1", on="subDF")), "player_conditionals.0.plays", "where subDF"),
        (orders(order("G<0", "DF1", on="DF2", plays="DF")), "player_conditionals.0.on", "bench"),
        (side(comments=(Comment(when="T=5", text="Hm"),)), "comments.0.when", "T>= or T>"),
        (side(comments=(Comment(when="T>5", text="x" * 301),)), "comments.0.text", "300"),
    ],
)
def test_an_illegal_side_is_told_the_field_and_the_rule(club, field, words):
    (problem,) = check_side(club, RULEBOOK)
    assert (problem.field, problem.warning) == (field, False)
    assert words in problem.message


@pytest.mark.parametrize(
    ("club", "field", "words"),
    [
        (side("GK DF DF DF DF DF MF MF MF MF MF"), "players", "at least 1 at FW"),
        (side("GK DF DF DF DF DF MF MF MF MF MF"), "players.6", "MF1 will start at FW"),
        (side(FW1={"suspended": True}), "players.9", "uses a substitution"),
        (side(bench="", FW1={"endurance": -3}), "players.9", "play short"),
        (side("GK DF DF MF MF FW", assistant=True), "players", "forfeits"),
        (side(subFW={"endurance": -3}), "substitutes.4", "can't come on"),
        (side(MF1={"marks": ("Pike",)}), "players.5.marks", "only while he is at DF"),
        (side(team_conditionals=tactics(("T>90", "P"))), "team_conditionals.0", "never true"),
        (side(team_conditionals=tactics(("G>0 G<1", "P"))), "team_conditionals.0", "never true"),
        (
            side(team_conditionals=tactics(("G<-3", "P"), ("G<-1", "S"))),
            "team_conditionals.0",
            "last one",
        ),
        (
            side(team_conditionals=tactics(("T>5", "P"), ("G<0", "S"), ("G>=0", "N"))),
            "team_conditionals.0",
            "last one",
        ),
        (
            orders(order("T>70", "DF1", plays="MF"), order("T>60", "DF1", plays="FW")),
            "player_conditionals.0",
            "overrides",
        ),
        (
            orders(
                order("T>60", "DF1", on="subDF", plays="DF"),
                order("T>70", "DF2", on="subDF", plays="DF"),
            ),
            "player_conditionals.1",
            "already",
        ),
        (
            orders(
                order("T>60", "DF1", on="subDF", plays="DF"), order("T>70", "DF1", aggression="a")
            ),
            "player_conditionals.1",
            "already",
        ),
        (orders(order("T>1", "DF1", on="subGK", plays="DF")), "player_conditionals.0", "youth"),
    ],
)
def test_something_legal_but_odd_brings_a_warning(club, field, words):
    problems = check_side(club, RULEBOOK)
    assert all(problem.warning for problem in problems)
    assert any(problem.field == field and words in problem.message for problem in problems)


def test_sound_orders_bring_no_warning():
    club = side(
        DF1={"marks": ("Someone Absent",)},
        team_conditionals=tactics(("G<-1", "S"), ("G<-3", "P")),
        player_conditionals=(
            order("T>=60 G<0", "DF1", on="subFW", plays="FW"),
            order("T>=70", "DF1", on="subDF", plays="DF"),
            order("T>=80", "subFW", aggression="a"),
        ),
    )
    assert check_side(club, RULEBOOK) == []


def test_an_illegal_match_is_not_played():
    illegal = match(away=side(otf=0), referee=Referee(homer=-1))
    assert [problem.field for problem in check_match(illegal)] == ["referee.homer", "away.otf"]
    with pytest.raises(Refused, match="OTF"):
        play_match(illegal, 1)
    with pytest.raises(Refused, match="OTF"):
        odds(illegal, 10, 1)


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"minutes": 10**9}, "minutes"),
        ({"injury_chance": 15}, "injury_chance"),
        ({"aggression": {"p": 80}}, "aggression"),
        ({"endurance_cost": dict.fromkeys("pna", 1) | {"d": 0}}, "endurance_cost.d"),
        ({"injuries": ()}, "injuries"),
        ({"least_save": 0}, "least_save"),
    ],
)
def test_settings_that_could_not_be_played_are_refused(change, field):
    assert [problem.field for problem in check_settings(replace(QUIET, **change))] == [field]


@pytest.mark.parametrize(
    "typed",
    [
        "T>=60 G<-1",
        " t >= 60 and g < -1 ",
        "T>=60, G<-1",
        "T>=60G<-1",
        "T ≥ 60 & G < −1",
        "T=>60; G< - 1.",
    ],
)
def test_a_condition_is_read_however_it_is_typed(typed):
    assert str(parse_when(typed)) == "T>=60 G<-1"


@pytest.mark.parametrize(
    "typed", ["", "T", "T>=6.5", "T>1 or G<0", "T>1 T<5 G=0", "X>1", "T>" + "1" * 99]
)
def test_anything_else_is_not_a_condition(typed):
    with pytest.raises(Refused):
        parse_when(typed)


@pytest.mark.parametrize(
    ("when", "sentence"),
    [
        ("T>=60 G<0", "From minute 60, if you are behind, play Press."),
        ("G<-1", "At any time, if you are 2 goals down or worse, play Press."),
        ("T=75 G=0", "At minute 75 only, if you are level, play Press."),
        ("T>10 T<20", "From minute 11 to 19, play Press."),
        ("T<=30 G>=0", "Up to minute 30, if you are level or ahead, play Press."),
        ("G>=-1 G<3", "At any time, if you are between 1 goal down and 2 goals up, play Press."),
        ("T>5 T<5", "The condition T>5 T<5 is never true."),
    ],
)
def test_a_conditional_is_read_back_in_words(when, sentence):
    assert read_back(TeamConditional(when=when, tactic="P")) == sentence


def test_a_substitution_is_read_back_in_words():
    change = order("T>59", "Pike", on="Roach", plays="WG")
    assert read_back(change) == "From minute 60, Roach replaces Pike at WG."
