"""Sheets as people type them, and what is refused."""

import re
from html import unescape
from pathlib import Path

import pytest

from engine.manager.match import Comment, TeamConditional
from engine.manager.team import orders as manager
from engine.market.lots import Bid
from engine.mswl.team import orders as mswl
from engine.problems import Problem, Refused
from engine.rulebooks import RULEBOOKS
from engine.team_sheet.finding import find_sheets
from engine.team_sheet.reading import read_sheet
from tests.engine.team_sheet.contexts import context_of, lot, match

SQUAD = {
    1: "Tom Pike",
    2: "Al Fenton",
    3: "Ian Kirkby",
    4: "Jürgen Vogt",
    5: "Tadhg O'Dowd",
    6: "Dan Jones",
    7: "Sam Jones II",
    8: "Jan van der Berg",
}
LEAGUE = match(10, {20: "Bo Sands", 21: "Ed Marsh"})
CUP = match(11, {}, "Dunmow City", "away", "League Cup")
ONE = context_of(SQUAD, [LEAGUE], lots=[lot(12, "Joe Bell"), lot(13, "Lee Ward")])
TWO = context_of(SQUAD, [LEAGUE, CUP])


def reading(rules, text, context=ONE, sent=None, **options):
    rulebook = RULEBOOKS[rules]
    return read_sheet(rulebook.team_sheet, context, text, sent or rulebook.Orders(), **options)


def refusals(rules, text, context=ONE):
    with pytest.raises(Refused) as refusal:
        reading(rules, text, context)
    return [problem.message for problem in refusal.value.problems]


def test_an_mswl_sheet_typed_from_memory():
    text = """Hi Pat,
    Home game, so here goes.

    GK : pike
    Defence: Fenton,Kirkby and
    JURGEN VOGT.
    - mf: o’dowd; S. Jones & van der berg
    home: df 3 mf+4
    tactics: offside trap
    coach: Pike, Vogt (fitness)
    bid: £1,200K for Ward
    Cheers,
    Ann"""
    sheet = reading("mswl", text).sheet
    players = {1: "Gk", 2: "Df", 3: "Df", 4: "Df", 5: "Mf", 7: "Mf", 8: "Mf"}
    assert sheet.orders == mswl.Orders(
        lineups={
            10: mswl.Lineup(players=players, home_levels={"Df": 3, "Mf": 4}, offside_trap=True)
        },
        coaching=[mswl.Coaching(player=1, kind="skill"), mswl.Coaching(player=4, kind="fitness")],
    )
    assert sheet.bids == (Bid(lot=13, amount=1200),)


def test_a_sheet_for_the_manager_typed_from_memory():
    text = """v cleeve
    tactic: ball control
    df: Fenton (Dirty, marks Sands or Marsh)
    subs: Vogt
    If T>=60 G<0 then Press
    if t ≥ 70 and g = –1 then vogt for fenton
    If G>0 then Fenton passive
    If G>1 then say “Easy, easy!”"""
    sheet = reading("manager", text, TWO).sheet
    assert sheet.bids is None
    assert sheet.orders.lineups == {
        10: manager.Lineup(
            starters=(manager.Starter(player=2, plays="DF", aggression="d", marks=(20, 21)),),
            substitutes=(manager.Substitute(player=4),),
            tactic="B",
            team_conditionals=(TeamConditional(when="T>=60 G<0", tactic="P"),),
            player_conditionals=(
                manager.Instruction(when="T>=70 G=-1", player=2, on=4, plays="DF"),
                manager.Instruction(when="G>0", player=2, aggression="p"),
            ),
            comments=(Comment(when="G>1", text="Easy, easy!"),),
        )
    }


@pytest.mark.parametrize(
    ("rules", "line", "words"),
    [
        ("mswl", "Df: Fentn", "Barrow has no player called “Fentn”. Did you mean Al Fenton?"),
        ("mswl", "Df: Jones", "“Jones” could be Dan Jones or Sam Jones II."),
        ("mswl", "Df: Pike", "Tom Pike is picked twice."),
        ("mswl", "Gk: Vogt", "Line 1 gives “Gk” already."),
        ("mswl", "Hardnes: Df 2", "Did you mean Hardness?"),
        ("mswl", "Hardness Df 2", "This can't be read."),
        ("mswl", "Hardness: Df two", "Give each area and its levels"),
        ("mswl", "Draw levels: Df 2", "Play for a draw"),
        ("mswl", "If T>=60 then Press", "This can't be read."),
        ("mswl", "Lot 14: 300k", "Lot 14 is not in this session's auction."),
        ("mswl", "Lot 12: 1.5k", "Write a bid like"),
        ("mswl", "Lot 12: 300k for Ward", "Lot 12 is Joe Bell"),
        ("mswl", "Lot 12: 300k for Bell (Fw, SL 10)", "Lot 12 is Joe Bell (Fw, SL 9"),
        ("mswl", "Match 1: Elmfield", "Write “Match 1: Cleeve Town (home, Division 1)”."),
        ("manager", "If T>=60 then Pres", "name a tactic"),
        ("manager", "If T>=sixty then Press", "A condition compares"),
        ("manager", "If losing then Press", "Write a conditional like"),
        ("manager", "If G>0 then Vogt for Fenton", "add a position"),
        ("manager", 'If G>0 then say "Easy', "never closed"),
        ("manager", "If G>0 then say Easy\nAnn", "quotation marks"),
        ("manager", "DF: Vogt (marks Pike)", "Cleeve Town has no player called “Pike”."),
        ("manager", "DF: Vogt (nasty)", "“nasty” is no order for a player."),
    ],
)
def test_a_line_that_cannot_be_read_is_refused_by_its_number(rules, line, words):
    (message,) = refusals(rules, f"Gk: Pike\n\n{line}")
    assert message.startswith("Line 3, “")
    assert words in message


def test_every_fault_is_listed_and_a_message_within_the_sheet_is_one():
    text = "TEAM SHEET:\nplay well lads\n\nDf: Fentn, Kirby\n\nGood luck\nEND OF SHEET\nDf: Nobody"
    assert [each[:6] for each in refusals("mswl", text)] == ["Line 1", *["Line 4"] * 2, "Line 6"]


def test_a_side_must_say_its_match_when_there_are_two():
    assert "Match 2: Dunmow City (away, League Cup)" in refusals("mswl", "Gk: Pike", TWO)[0]
    for heading in ("Match 2", "v Dunmow", "Match 1: Dunmow (A)", "Match: (cup)"):
        assert list(reading("mswl", f"{heading}\nGk: Pike", TWO).sheet.orders.lineups) == [11]


def test_another_sessions_sheet_is_only_a_start():
    text = """TEAM SHEET: Barrow, season 2, session 2
    Match 1: Elmfield (away, League Cup)
    DF: Vogt (marks Somebody)
    Lot 3: 100k"""
    assert "“TEAM SHEET: Barrow, season 2, session 3”" in refusals("manager", text)[0]
    start = reading("manager", text, any_session=True)
    side = manager.Lineup(starters=(manager.Starter(player=4, plays="DF"),))
    assert (start.other_sides, start.sheet.bids) == ([("League Cup", side)], None)


def test_preseason_choices_stay_unless_the_sheet_has_some():
    sent = manager.Orders(preseason=manager.Preseason(captain=1, cps=4))

    def choices(text):
        return reading("manager", text, sent=sent).sheet.orders.preseason

    assert choices("GK: Pike") == sent.preseason
    assert choices("Captain: Vogt") == manager.Preseason(captain=4)
    assert choices("Preseason: none") == manager.Preseason()


def test_a_broken_rule_is_given_the_line_that_broke_it():
    read = reading("mswl", "Match 1\nGk: Pike\nDf: Vogt")
    problems = [Problem("lineups.10.players.4", "Banned."), Problem("lineups.10.players", "Few.")]
    assert [problem.message for problem in read.by_line(problems)] == [
        "Line 3, “Df: Vogt”: Banned.",
        "Line 1, “Match 1”: Few.",
    ]


def test_two_sheets_are_found_and_neither_is_chosen():
    text = "TEAM SHEET:\nGk: Pike\n\nPat wrote:\n> Team sheet:\n> Gk: Vogt\n> END OF SHEET\n> Bye"
    found = find_sheets(text)
    assert [(each.quoted, each.complete) for each in found] == [(False, False), (True, True)]
    assert found[1].text == "Team sheet:\nGk: Vogt\nEND OF SHEET"
    assert "A second sheet begins here" in refusals("mswl", text)[0]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Thanks!", "no orders or bids"),
        ("Gk: Pike\n" * 7000, "at most 60,000 characters"),
        ("Gk: Pike\n" * 6000, "more faults"),
        ("Gk: " + "Pike, " * 500, "far too long"),
    ],
    ids=["nothing", "too long", "many faults", "long line"],
)
def test_what_is_no_sheet_is_refused(text, words):
    assert words in refusals("mswl", text)[-1]


@pytest.mark.parametrize("rules", ["mswl", "manager"])
def test_the_example_in_the_guide_can_be_read(rules):
    page = (Path(__file__).parents[3] / "templates" / rules / "guide/team_sheet.html").read_text()
    text = unescape(re.findall("<pre.*?>(.*)</pre>", page, re.DOTALL)[0])
    squad = [
        "Pike",
        "Marsh",
        "Fenton",
        "Kirkby",
        "Vogt",
        "Sands",
        "Okeke",
        "Pugh",
        "Cope",
        "Yates",
        "Eze",
        "Tanner",
        "Kemp",
    ]
    context = context_of(dict(enumerate(squad, start=1)), [match(10, {20: "Bell", 21: "Ward"})])
    assert len(reading(rules, text, context).sheet.orders.lineups[10].players) >= 11
