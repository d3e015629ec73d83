from dataclasses import astuple
from datetime import date

import pytest

from engine.spreadsheets import Sheet
from gamemaster.moving_in.results import read_results

MATCH = {"season": "3", "competition": "Cup", "home": "Ayr", "away": "Bala"}


def read(*rows):
    sheet = Sheet("results", {line: MATCH | row for line, row in enumerate(rows, 2)})
    return read_results(sheet, 4), [problem.message for problem in sheet.problems()]


@pytest.mark.parametrize(
    ("cells", "result"),
    [({"score": score}, (2, 1, None, None, False)) for score in ("2-1", "2–1", "2:1", "2 - 1")]
    + [({"score": score}, (2, 1, None, None, True)) for score in ("2-1 aet", "2-1 (A.E.T.)")]
    + [
        ({"score": "1-1 (4-3 pens)"}, (1, 1, 4, 3, False)),
        ({"score": "1-1 aet, 3-4 on penalties"}, (1, 1, 3, 4, True)),
        ({"score": "0-0", "shootout": "5-4", "extra_time": "yes"}, (0, 0, 5, 4, True)),
        ({"score": "10-0"}, (10, 0, None, None, False)),
        (
            {"home_goals": "0", "away_goals": "0", "home_shootout": "2", "away_shootout": "4"},
            (0, 0, 2, 4, False),
        ),
    ],
)
def test_scores_as_people_type_them(cells, result):
    (match,), faults = read(cells)
    assert (astuple(match.result), faults) == (result, [])


@pytest.mark.parametrize(
    "score",
    ["2-Jan", "Feb-01", "02/01/2026", "2026-01-02", "2-1-26", "2/1", "02:01:00", "2:01", "46024"],
)
def test_a_score_that_became_a_date_is_refused_by_its_row(score):
    matches, (fault,) = read({"score": "1-0"}, {"score": score})
    assert len(matches) == 1
    assert fault.startswith(f"Row 3: The score is “{score}”") and "into a date" in fault


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        ({"score": "won"}, "The score must be such as 2-1"),
        ({"score": "1-1 (1-0)"}, "The score must be such as 2-1"),
        ({"score": "2-1 (4-3 pens)"}, "only follow a drawn score"),
        ({"score": "1-1", "shootout": "3-3"}, "can't end level"),
        ({"score": "1-1", "shootout": "4-Mar"}, "into a date"),
        ({"score": "2-1", "home_goals": "1", "away_goals": "2"}, "differs"),
        ({"home_goals": "1"}, "away goals must be"),
        ({}, "needs a score"),
        ({"score": "1-0", "away": "AYR"}, "can't play themselves"),
        ({"score": "1-0", "season": "5"}, "to start at season 4"),
        ({"score": "1-0", "date": "31/02/2019"}, "The date must be"),
    ],
)
def test_a_bad_result_is_refused_with_the_reason(cells, reason):
    matches, (fault,) = read(cells)
    assert not matches and reason in fault


def test_a_match_of_this_season_may_be_still_to_play():
    (match,), faults = read({"season": "S4", "score": "v", "session": "7", "round": "3"})
    assert (match.result, match.session, match.round, faults) == (None, 7, "Round 3", [])


def test_a_match_pasted_twice_is_refused_but_the_same_score_on_another_day_is_not():
    once, again = {"score": "1-0", "session": "2"}, {"score": "1-0", "session": "9"}
    assert read(once, again, once)[1] == ["Row 4: This match is already in row 2."]


@pytest.mark.parametrize(
    ("typed", "month", "day"),
    [
        (["2019-04-03 15:00"], 4, 3),
        (["Wed 3rd April 2019"], 4, 3),
        (["03/04/19", "24/04/2019"], 4, 3),
        (["03/04/2019", "04/24/2019"], 3, 4),
    ],
)
def test_a_date_has_its_day_first_unless_the_sheet_shows_otherwise(typed, month, day):
    matches, faults = read(*({"score": "1-0", "date": each} for each in typed))
    assert (matches[0].played_on, faults) == (date(2019, month, day), [])
