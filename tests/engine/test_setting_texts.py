import pytest

from engine.problems import Refused
from engine.rulebooks import RULEBOOKS
from engine.setting_paths import settings_by_path
from engine.setting_texts import RULES_HEADINGS, apply_assignments, read_rules, rules_rows
from engine.spreadsheets import Sheet

MSWL = RULEBOOKS["mswl"]


def sheet_of(*rows):
    cells = (dict(zip(RULES_HEADINGS, row, strict=False)) for row in rows)
    return Sheet("rules", dict(enumerate(cells, 2)))


def test_assignments_set_numbers_rows_and_items_of_rows():
    settings = apply_assignments(
        MSWL,
        [
            "competitions.win_points=2",
            "squad.starting_cash = 1,200k",
            "money.league_prizes.0=1,000, 500",
            "money.session_income.1=90",
            "money.fa_cup_prizes=[90,100,50]",
            "money.fa_cup_prizes.0=110",
        ],
    )
    assert (settings.competitions.win_points, settings.squad.starting_cash) == (2, 1200)
    assert settings.money.league_prizes[:2] == ((1000, 500), (300, 200, 100))
    assert settings.money.session_income == (95, 90, 65, 50)
    assert settings.money.fa_cup_prizes == (110, 100, 50)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("competitions.win_pionts=2", "The nearest are competitions.win_points"),
        ("competitions.win_points", "then = and its value"),
        ("competitions.win_points=101", "whole numbers from 0 to 100, not “101”"),
        ("competitions.win_points=2.5", "whole numbers from 0 to 100, not “2.5”"),
        ("competitions.win_points=", "whole numbers from 0 to 100."),
        ("competitions.draw_points=4", "A draw can't be worth more than a win"),
        ("competitions.win_points=0", "competitions.draw_points, which is 1, must change too"),
        ("money.session_income.4=1", "This row has 4 numbers"),
        ("money.session_income=1, 2, 3, -4", "from 0 to 100,000, not “-4”"),
        ("money.fa_cup_prizes=1, 2", "Give 3 numbers"),
        ("money.tax_bands=1", "such as money.tax_bands.0"),
        ("match.players=9", "not a setting that a GM can change"),
    ],
)
def test_a_bad_assignment_is_refused_with_its_cause(text, message):
    with pytest.raises(Refused) as refusal:
        apply_assignments(MSWL, [text])
    assert message in refusal.value.reasons
    assert text in refusal.value.reasons


def test_a_sheet_names_settings_by_label_and_an_assignment_wins():
    sheet = sheet_of(("League", ""), ("POINTS FOR A WIN", "2"), ("A new club’s cash", "900"))
    settings = read_rules(MSWL, sheet, assignments=["squad.starting_cash=700"])
    assert (settings.competitions.win_points, settings.squad.starting_cash) == (2, 700)


def test_every_bad_row_is_listed():
    rows = ("Points for a win", "x"), ("", "3"), ("squad.gpps", "1"), ("GPPs for a season", "2")
    with pytest.raises(Refused) as refusal:
        read_rules(MSWL, sheet_of(*rows))
    assert [p.message[:6] for p in refusal.value.problems] == ["Row 2:", "Row 3:", "Row 5:"]


@pytest.mark.parametrize("rulebook", RULEBOOKS.values(), ids=RULEBOOKS)
def test_every_setting_is_read_back_by_its_path_and_by_its_meaning(rulebook):
    rows = rules_rows(rulebook.Settings())
    assert [row[0] for row in rows] == list(settings_by_path(rulebook.Settings))
    assert read_rules(rulebook, sheet_of(*rows)) == rulebook.Settings()
    by_meaning = sheet_of(*((meaning, value) for _, value, meaning, _ in rows))
    assert read_rules(rulebook, by_meaning) == rulebook.Settings()


def test_a_row_with_no_numbers_is_read_back():
    settings = apply_assignments(MSWL, ["money.league_prizes.3=none"])
    assert settings.money.league_prizes[3] == ()
    assert read_rules(MSWL, sheet_of(*rules_rows(settings))) == settings


@pytest.mark.parametrize(
    ("text", "on"), [("true", True), (" On", True), ("TRUE", True), ("1", True), ("no", False)]
)
def test_a_switch_is_read_as_people_write_it(text, on):
    settings = apply_assignments(RULEBOOKS["mswl"], [f"optional.rivals={text}"])
    assert settings.optional.rivals is on


def test_a_switch_refuses_any_other_word():
    with pytest.raises(Refused, match="either on or off"):
        apply_assignments(RULEBOOKS["mswl"], ["optional.rivals=3"])
