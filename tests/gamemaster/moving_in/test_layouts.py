"""Sheets that are laid out for reading, and not as one row a record."""

from gamemaster.moving_in.files import read_files
from tests.gamemaster.moving_in.workbooks import xlsx


def test_a_roll_of_honour_may_have_a_column_for_each_trophy():
    rows = [
        ["Our winners"],
        ["Season", "Champions", "Div 2", "FA Cup", "Top scorer"],
        [1, "Ayr", "-", "Bala", "Len Legend"],
        [2, "Bala", "Cork"],
    ]
    reading = read_files({"workbook": xlsx({"Roll of Honour": rows})})
    sheet = reading.sheets["honours"]
    assert [tuple(cells.values()) for cells in sheet.lines.values()] == [
        ("1", "Champions", "Ayr"),
        ("2", "Champions", "Bala"),
        ("2", "Div 2", "Cork"),
        ("1", "FA Cup", "Bala"),
    ]
    assert list(sheet)[-1].where == "row 3 of sheet “Roll of Honour”"
    assert "left out: “Top scorer”" in reading.notes[0]


def test_a_column_of_winners_is_no_trophy():
    reading = read_files({"honours": b"Season,Cup,Winners\n1,FA Cup,Ayr\n"})
    assert "The nearest row lacks: title." in reading.problems[0].message


def test_a_line_in_the_clubs_sheet_may_give_the_division_of_those_below():
    reading = read_files({"clubs": b"Club,Bank\nDivision 1\nAyr,5\nBala\nDivision 2\nCork,7\n"})
    found = [(row.text("club"), row.text("division")) for row in reading.sheets["clubs"]]
    assert found == [("Ayr", "Division 1"), ("Bala", "Division 1"), ("Cork", "Division 2")]
