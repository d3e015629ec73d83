import pytest

from engine.problems import Refused, refuse_errors
from engine.spreadsheets import whole_number
from gamemaster.moving_in.files import read_files

CLEAN = "club,bank\nAyr Café,500\nBala,20\n"
ROWS = [{"club": "Ayr Café", "bank": "500"}, {"club": "Bala", "bank": "20"}]


def read(data, kind="clubs"):
    reading = read_files({"squads": b"club,name,pos,age,sl\nAyr,Al,Gk,1,9", kind: data})
    refuse_errors(reading.problems)
    return reading.sheets[kind]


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
    assert list(read(text.encode()).lines.values()) == ROWS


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
        (b"\x89PNG\x03\x04\0\0" * 20, "neither a workbook"),
        (b"", "needs a header row"),
        (b"season,club\n1,Ayr\n", "lacks: title"),
        (b"season,title,club\n", "no rows"),
        (b'club,bank\n"' + b"Ayr,1\n" * 30_000, "never closed"),
        (b"season,title,club\n" + b"1,A,B\n" * 50_001, "over 50,000 rows"),
    ],
    ids=range(7),
)
def test_a_file_that_is_no_sheet_is_refused_with_the_reason(data, message):
    with pytest.raises(Refused, match=message):
        read(data, "honours")


def test_a_cell_that_would_be_dropped_is_a_fault():
    sheet = read(b"club,bank,cash\nAyr,1,1,200\nBala,5,6\n")
    assert [problem.message for problem in sheet.problems()] == [
        "Row 2: “200” is beyond the last column of the header.",
        "Row 3: Two columns give the bank, and they differ.",
    ]
