from datetime import date, time
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from gamemaster.moving_in.files import read_files
from tests.gamemaster.moving_in.workbooks import xlsx

FILES = Path(__file__).parent / "files"
HEADER = ["Player", "Pos", "Age", "SL"]
AL, BO, CY = ["Al", "Gk", "II", 10], ["Bo", "Df", 3, 7], ["Cy", "Fw", "I", 8]
SQUADS = [["Club", *HEADER], ["Ayr", *AL], ["Ayr", *BO], ["Bala", *CY]]
PLAYERS = [("Ayr", "Al", "10"), ("Ayr", "Bo", "7"), ("Bala", "Cy", "8")]


def as_csv(rows):
    return "\n".join(",".join(map(str, row)) for row in rows).encode()


def cells(reading, kind, *columns):
    assert not reading.problems
    assert not reading.sheets[kind].faults
    return [tuple(row.text(column) for column in columns) for row in reading.sheets[kind]]


def players(reading):
    return cells(reading, "squads", "club", "name", "skill")


def beside_squads(kind, rows):
    return read_files({"squads": as_csv(SQUADS), kind: as_csv(rows)})


@pytest.mark.parametrize(
    "rows",
    [
        [["Our league"], [], SQUADS[0], ["Ayr", *AL], ["", *BO], ["Bala", *CY]],
        [SQUADS[0], ["Ayr"], ["", *AL], ["", *BO], [], ["Bala"], ["", *CY]],
        [HEADER, ["Ayr"], AL, BO, ["Total", "", "", 17], ["Bala"], CY, ["Average", "", 1, 8]],
        [["Our league"], ["Ayr"], HEADER, AL, BO, [], ["Bala"], HEADER, CY],
        [HEADER, ["Ayr"], ["Goalkeepers"], AL, ["Defenders:"], BO, ["Bala"], CY, ["As of May"]],
        [*SQUADS[:3], ["Ayr total", "", "", "", 17], SQUADS[3], ["", "Total", 1, "", 8]],
        [*SQUADS[:3], ["", "", "", "", 17], SQUADS[0], SQUADS[3]],
        [*SQUADS[:3], ["Total", "", "2 men", "", 17], ["Bala", "", "", "", 8], ["", *CY]],
        [*SQUADS[:3], ["Team", "Name", "Position", "Age", "Skill"], SQUADS[3]],
    ],
)
def test_squads_as_people_lay_them_out(rows):
    assert players(read_files({"squads": as_csv(rows)})) == PLAYERS


def test_a_club_or_a_player_may_be_named_like_a_total():
    rows = [SQUADS[0], ["Total Network Solutions", "Count", "Gk", 2, 9]]
    found = players(read_files({"squads": as_csv(rows)}))
    assert found == [("Total Network Solutions", "Count", "9")]


def test_a_row_with_only_a_players_name_is_kept_for_the_rules_to_refuse():
    found = players(read_files({"squads": as_csv([*SQUADS, ["", "Di"], ["", *AL]])}))
    assert found[3:] == [("Bala", "Di", ""), ("Bala", "Al", "10")]


def test_one_sheet_a_club_and_one_a_season():
    long = "Bala Town and District Wanderers Reserves"
    results = [["Home", "Score", "Away"], ["Division 1"], ["Ayr", "2-1", "Bala"]]
    data = xlsx(
        {
            "Ayr": [["Squad list, May"], HEADER, AL, BO, ["Total", "", "", 17]],
            long[:31]: [[long], HEADER, CY],
            "Season 21": results,
            "Results 22": [*results, ["Cup"], ["Final"], ["Bala", "0-1", "Ayr"]],
            "S22": [["Division 2 table"], ["Pos", "Team", "W", "L", "Pts"], [1, "Ayr", 1, 0, 3]],
            "Notes": [["Ring Ann"]],
        }
    )
    reading = read_files({"workbook": data})
    assert players(reading) == [*PLAYERS[:2], (long, "Cy", "8")]
    assert cells(reading, "results", "season", "competition", "round") == [
        ("21", "Division 1", ""),
        ("22", "Division 1", ""),
        ("22", "Cup", "Final"),
    ]
    table = cells(reading, "tables", "season", "competition", "place", "points")
    assert table == [("22", "Division 2", "1", "3")]
    assert reading.notes == ["These sheets were left out: “Notes”."]


@pytest.mark.parametrize("name", ["league.xls", "league.ods"])
def test_the_other_formats_are_known_by_their_content(name):
    reading = read_files({"workbook": (FILES / name).read_bytes()})
    assert players(reading) == [("Ayr Café", "Zoë Łuk", "10"), ("Ayr Café", "Bo Ek", "7")]
    assert list(reading.sheets["squads"].lines) == [4, 5]
    found = cells(reading, "results", "season", "date", "score")
    assert found == [("22", "2019-03-24", "2024-01-02")]


def test_formulas_merged_cells_dates_and_times():
    def finish(workbook):
        squads, results = workbook.worksheets()
        squads.write_formula("E2", "=5+5", None, 10)
        results.merge_range("C2:C3", 4)
        results.write("E3", time(2, 1), workbook.add_format({"num_format": "h:mm"}))

    results = [
        ["Season", "Competition", "Session", "Home", "Score", "Away"],
        [22, "Cup", "", "Ayr", date(2024, 1, 2), "Bala"],
        ["", "", "", "Bala", "", "Ayr"],
    ]
    reading = read_files({"workbook": xlsx({"Squads": SQUADS, "Results": results}, finish)})
    assert players(reading) == PLAYERS
    assert cells(reading, "results", "season", "competition", "session", "score") == [
        ("22", "Cup", "4", "2024-01-02"),
        ("22", "Cup", "4", "02:01:00"),
    ]


def test_a_fault_names_the_gms_sheet_and_row():
    def finish(workbook):
        workbook.worksheets()[1].write_formula("D3", "=X1", None, "#REF!")

    data = xlsx({"Ayr": [HEADER, AL], "Bala": [[], HEADER, CY]}, finish)
    sheet = read_files({"workbook": data}).sheets["squads"]
    assert [problem.message for problem in sheet.problems()] == [
        "Sheet “Bala”, row 3: The formula for the skill gives the error #REF!."
    ]
    assert next(iter(sheet)).where == "row 2 of sheet “Ayr”"


@pytest.mark.parametrize(
    ("header", "row"),
    [
        (["Home", "Score", "", "Away"], ["Ayr", 2, 1, "Bala"]),
        (["Home", "Score", "", "", "Away"], ["Ayr", 2, "-", 1, "Bala"]),
        (["Home", "Score", "Away", "Score"], ["Ayr", 2, "Bala", 1]),
    ],
)
def test_a_score_in_two_cells(header, row):
    reading = beside_squads("results", [["Season 3: Cup"], header, row])
    assert cells(reading, "results", "season", "competition", "score") == [("3", "Cup", "2-1")]


def test_results_under_lines_for_their_session_and_date():
    rows = [["Home", "Score", "Away"], ["Season 3 Cup"], ["Week 2"], ["Sunday 24 March 2019"]]
    reading = beside_squads("results", [*rows, ["Ayr", "2-1", "Bala"]])
    found = cells(reading, "results", "season", "competition", "session", "date")
    assert found == [("3", "Cup", "2", "Sunday 24 March 2019")]


def test_a_heading_means_what_suits_its_sheet():
    reading = beside_squads("honours", [["Season", "Competition", "Winner"], [1, "Cup", "Ayr"]])
    assert cells(reading, "honours", "title", "club") == [("Cup", "Ayr")]


def test_managers_careers_may_be_under_the_players():
    rows = [["Player", "Apps"], ["Al", 9], ["Managers"], ["Manager", "P", "W"], ["Ann", 5, 2]]
    found = cells(beside_squads("careers", rows), "careers", "name", "manager", "matches")
    assert found == [("Al", "", "9"), ("", "Ann", "5")]


def test_the_gm_says_what_a_heading_and_a_sheet_are():
    squads = [["Club", "Player", "Pos", "Age", "Stärke"], *SQUADS[1:]]
    files = {"workbook": xlsx({"Squads": squads, "Geld": [["Team", "Ground"], ["Ayr", "Park"]]})}
    first = read_files(files)
    assert "Sheet “Squads” needs a header row" in first.problems[0].message
    asked = {question.label: question for question in first.questions}
    heading, sheet = asked["The heading “Stärke” in squads"], asked["The sheet “Geld”"]
    assert heading.examples == "“10”, “7”, “8”"

    second = read_files(files, answers={heading.key: "skill", sheet.key: "clubs"})
    assert players(second) == PLAYERS
    assert cells(second, "clubs", "club", "stadium") == [("Ayr", "Park")]
    assert {question.answer for question in second.questions} == {"squads", "skill", "clubs"}


def test_another_list_of_players_is_no_club_beside_the_squads_sheet():
    data = xlsx({"Squads": SQUADS, "For sale": [HEADER, CY], "Squads 21": SQUADS})
    assert players(read_files({"workbook": data})) == PLAYERS


def test_the_rules_sheet_may_give_the_season_and_session():
    rows = [["setting", "value"], ["Season", 23], ["session", 5], ["a.b", 2]]
    reading = beside_squads("rules", rows)
    assert (reading.season, reading.session) == (23, 5)
    assert cells(reading, "rules", "setting") == [("a.b",)]


def zip_bomb():
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(65 * 1024 * 1024))
    return file.getvalue()


def with_cell(place):
    """The cell is moved in the XML, because XlsxWriter is slow to reach a far one."""
    file = BytesIO()
    with ZipFile(BytesIO(xlsx({"Squads": SQUADS}))) as old, ZipFile(file, "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b'<c r="E4"', f'<c r="{place}"'.encode()))
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (zip_bomb, "unpacks to over 64 MB"),
        (lambda: with_cell("XFD1048576"), "too big, at sheet “Squads”"),
        (lambda: with_cell("Z70000"), "too big, at sheet “Squads”"),
        ((FILES / "locked.xls").read_bytes, "protected by a password"),
        (lambda: xlsx({"Squads": SQUADS})[:900], "damaged"),
        (lambda: (FILES / "league.xls").read_bytes()[:900], "damaged"),
    ],
    ids=range(6),
)
def test_a_workbook_that_cannot_be_read_is_refused_with_the_cause(make, message):
    reading = read_files({"workbook": make()})
    assert reading.unreadable == ["workbook"]
    assert [message in problem.message for problem in reading.problems] == [True]
