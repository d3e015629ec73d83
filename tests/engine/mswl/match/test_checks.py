import json
from dataclasses import replace

import pytest
from pydantic import TypeAdapter, ValidationError

from engine.mswl.match import Match, MatchSettings, check_match, check_side
from tests.engine.mswl.match.sheets import CASES, RULES, SWEEPER, changed, match, side

ILLEGAL = [
    (side("Gk Df Df Df Mf Mf Mf Fw Fw Fw"), "players", "exactly 11 players"),
    (side(SWEEPER + " Fw", short_handed=True), "players", "exactly 11 players"),
    (changed(side(), 0, area="Df"), "players", "Goalkeeper area must have exactly one"),
    (changed(side(), 1, area="Gk"), "players", "Goalkeeper area must have exactly one"),
    (changed(side(SWEEPER), 2, area="Sw"), "players", "Sweeper area may have only one"),
    (side("Gk Df Df Df Df Df Mf Mf Mf Mf Fw"), "players", "Forward area must have at least 2"),
    (side("Gk Df Df Df Mf Mf Fw", short_handed=True), "players", "Forward area must have"),
    (side("Gk Sw Df Df Mf Mf Fw", short_handed=True), "players", "Forward area must have"),
    (side("Df Df", short_handed=True), "players", "Goalkeeper area must have exactly one"),
    (changed(side(), 3, skill=18), "players.3.skill", "United 3's Skill Level"),
    (changed(side(), 3, skill=1), "players.3.skill", "from 2 to 17"),
    (changed(side(), 3, skill=0, age="APP"), "players.3.skill", "from 2 to 17"),
    (changed(side(), 3, fitness=3), "players.3.fitness", "can't be over 2"),
    (changed(side(), 3, fitness=-4), "players.3.fitness", "United 3 is not fit"),
    (changed(side(), 3, age=0), "players.3.age", "SBY, APP or from 1"),
    (changed(side(), 3, name="United 2"), "players.3.name", "more than once"),
    (changed(side(), 3, name=" "), "players.3.name", "1 to 100 characters"),
    (changed(side(), 3, name="Pike\x1b[2J"), "players.3.name", "control characters"),
    (replace(side(), name="x" * 101), "name", "1 to 100 characters"),
    (side(home_levels={"Df": 4, "Mf": 4}), "home_levels", "at most 7"),
    (side(home_levels={"Df": 10}, groundsman=True), "home_levels", "at most 9"),
    (side(home_levels={"Gk": 1}), "home_levels.Gk", "Goalkeeper area can't have"),
    (side(SWEEPER, home_levels={"Sw": 1}), "home_levels.Sw", "Sweeper area can't have"),
    (side(gpp={"Df": 6, "Mf": 5}), "gpp", "at most 10 GPPs"),
    (side(gpp={"Fw": 10}), "gpp.Fw", "at most 9 GPPs"),
    (side(gpp={"Fw": -1}), "gpp.Fw", "can't be negative"),
    (side(gpp={"Sw": 1}), "gpp.Sw", "only if a player is there"),
    (side(hardness={"Df": 6, "Mf": 5}), "hardness", "at most 10 hardness"),
    (side(hardness={"Mf": 10}), "hardness.Mf", "at most 9 hardness"),
    (side(gpp={"Gk": 2}, hardness={"Gk": 4}), "hardness.Gk", "At most 5 levels"),
    (
        side(SWEEPER, gpp={"Sw": 2}, play_for_draw=True, draw_levels={"Sw": 4}),
        "draw_levels.Sw",
        "At most 5 levels",
    ),
    (side(draw_levels={"Df": 7}), "draw_levels", "Only a side that plays for a draw"),
    (side(play_for_draw=True, draw_levels={"Df": 8}), "draw_levels", "at most 7"),
    (side(play_for_draw=True, draw_levels={"Fw": 1}), "draw_levels.Fw", "Forward area can't"),
    (side(SWEEPER, offside_trap=True), "offside_trap", "with a sweeper"),
]
LEGAL = [
    changed(side(), 3, fitness=-3),
    changed(side(), 3, age="SBY", skill=0),
    side(home_levels={"Fw": 9}, groundsman=True, gpp={"Fw": 9, "Gk": 1}, hardness={"Fw": 9}),
    side(SWEEPER, gpp={"Gk": 5}, hardness={"Sw": 5}),
    side(gpp={"Sw": 0}, home_levels={"Gk": 0}, draw_levels={"Df": 0}),
    side("Gk Sw Df Df Mf Mf Fw Fw", short_handed=True),
    side("Gk Df Df Mf Fw", short_handed=True),
    side("", short_handed=True),
]


def errors(problems):
    return [problem for problem in problems if not problem.warning]


@pytest.mark.parametrize(("team", "field", "words"), ILLEGAL, ids=[row[2] for row in ILLEGAL])
def test_a_refusal_names_the_field_and_the_rule(team, field, words):
    [problem] = errors(check_side(team, True, RULES))
    assert problem.field == field
    assert words in problem.message


@pytest.mark.parametrize("team", LEGAL)
def test_a_side_at_the_limits_is_legal(team):
    assert errors(check_side(team, True, RULES)) == []


def test_there_is_no_home_advantage_away_or_on_neutral_ground():
    team = side(home_levels={"Df": 7})
    assert [p.field for p in check_match(match(team, team))] == ["away.home_levels"]
    assert [p.field for p in check_match(match(team, neutral=True))] == ["home.home_levels"]


def test_unplaced_home_and_draw_levels_bring_a_warning():
    team = side(home_levels={"Df": 5}, play_for_draw=True, draw_levels={"Mf": 6})
    home, draw = check_side(team, True, RULES)
    assert (home.field, home.warning, home.message[:10]) == ("home_levels", True, "5 of the 7")
    assert (draw.field, draw.warning, draw.message[:10]) == ("draw_levels", True, "6 of the 7")


def test_breaking_the_three_times_rule_is_legal_and_the_warning_shows_the_loss():
    [problem] = check_side(side("Gk Df Df Mf Mf Fw Fw Fw Fw Fw Fw", gpp={"Fw": 4}), False, RULES)
    assert problem.warning
    assert "Forward total from 64 to 60" in problem.message


@pytest.mark.parametrize(
    ("setting", "value"),
    [
        ("extra_time_divisor", 0),
        ("save_base", float("nan")),
        ("max_hardness", 10**9),
        ("players", 6),
        ("min_skill", 18),
        ("penalty_max", 100),
        ("penalty_base", 34),
        ("injury_table", ()),
        ("injury_table", ((50, 1), (40, 2), (100, 3))),
        ("injury_table", ((100, -1),)),
        ("out_of_position", {}),
    ],
)
def test_settings_that_could_not_be_played_are_refused(setting, value):
    problems = check_match(match(settings=MatchSettings(**{setting: value})))
    assert {problem.field for problem in errors(problems)} == {f"settings.{setting}"}


def test_a_misspelt_key_in_a_match_file_is_refused():
    file = json.loads((CASES / "mswl-hard-cup-tie.json").read_text())
    file["home"]["players"][2]["fitnes"] = 1
    with pytest.raises(ValidationError, match=r"home\.players\.2\.fitnes"):
        TypeAdapter(Match).validate_json(json.dumps(file))
