import pytest

from engine.problems import Refused
from engine.spreadsheets import whole_number
from gamemaster.moving_in.encodings import decode
from gamemaster.moving_in.spreadsheets import read_sheet

CLEAN = "club,bank\nAyr Café,500\nBala,20\n"
ROWS = [{"club": "Ayr Café", "bank": "500"}, {"club": "Bala", "bank": "20"}]


def rows(text):
    return list(read_sheet("clubs", text, ["club", "bank"]).lines.values())


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", " , "),
        CLEAN.replace("\n", ",,\n,,\n\n"),
        CLEAN.replace("club,bank", "TEAM, Cash "),
        CLEAN.replace("é", "e\N{COMBINING ACUTE ACCENT}"),
        CLEAN.replace("Bala", 'Club,Bank\n"Bala"'),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Our league, season 9; at the close\n\n" + CLEAN,
    ],
)
def test_files_as_people_save_them_read_as_the_clean_one(text):
    assert rows(text) == ROWS


@pytest.mark.parametrize(
    ("text", "number"),
    [("1,200", 1200), ("£1 200K", 1200), ("1.200", 1200), ("7.0", 7), ("+1", 1), ("−2", -2)]
    + [("1.2E+03", 1200), ("(2)", -2), ("2-", -2)]
    + [(text, None) for text in ("7.5", "1.234E+00", "1,20", "seven", "5m", "9" * 5000, "")],
)
def test_whole_numbers_as_people_type_them(text, number):
    assert whole_number(text, unit="k") == number


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"x" * (4 * 1024 * 1024 + 1), "over 4 MB"),
        (b"PK\x03\x04\0\0" * 20, "neither a workbook"),
        (b"", "needs a header row"),
        (b"club,stadium\nAyr,Park\n", "lacks: bank"),
        (b"club,bank\n", "no rows"),
        (b'club,bank\n"' + b"Ayr,1\n" * 30_000, "never closed"),
        (b"club,bank\n" + b"Ayr,1\n" * 25_001, "over 25,000 rows"),
    ],
    ids=range(7),
)
def test_a_file_that_is_no_sheet_is_refused_with_the_reason(data, message):
    with pytest.raises(Refused, match=message):
        rows(decode({"clubs": data}).texts["clubs"])


def test_a_cell_that_would_be_dropped_is_a_fault():
    sheet = read_sheet("clubs", "club,bank,cash\nAyr,1,1,200\nBala,5,6\n", ["club"])
    assert [problem.message for problem in sheet.problems()] == [
        "Row 2: “200” is beyond the last column of the header.",
        "Row 3: Two columns give the bank, and they differ.",
    ]
