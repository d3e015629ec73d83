import pytest
from django.forms import ValidationError

from web.common.numbers import NumbersField


def read(typed, whole=True):
    return NumbersField(whole=whole, required=False).clean(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "1500, 500, 250",
        "1,500, 500, 250",
        "1,500 500 250",
        "1.500; 500; 250",
        "1 500, 500, 250,",
        "1\N{NARROW NO-BREAK SPACE}500 ; 500 ; 250",
        "1'500 / 500 / 250",
        "1,500k, 500k, 250K",
        "1500,500,250",
        "1500\t500\t250",
        "1500 + 500 + 250",
    ],
)
def test_a_row_of_prizes_is_read_however_it_is_written(typed):
    assert read(typed) == [1500, 500, 250]


@pytest.mark.parametrize(
    ("typed", "numbers"),
    [
        ("", []),
        ("1,000", [1000]),
        ("1,000,500,250", [1000, 500, 250]),
        ("1 000 500", [1000, 500]),
        ("10,10,8", [10, 10, 8]),
        ("−50, +17", [-50, 17]),
        ("3,500, 10%", [3500, 10]),
    ],
)
def test_other_rows_of_whole_numbers(typed, numbers):
    assert read(typed) == numbers


@pytest.mark.parametrize("typed", ["0.1, 0.07", "0.1,0.07", "0,1; 0,07", "0,1, 0,07", "0,1 0,07"])
def test_fractions_may_have_decimal_commas(typed):
    assert read(typed, whole=False) == [0.1, 0.07]


@pytest.mark.parametrize(
    ("typed", "whole", "error"),
    [
        ("1,500", True, "“1,500” could be one number or two"),
        ("1 500 750", True, "“1 500” could be one number or two"),
        ("0,1", False, "“0,1” could be one number or two"),
        ("1.5, 2", True, "“1.5” is not one"),
        ("10, 10 8", True, "“10 8” is not one"),
        ("8-13", True, "“8-13” is not one"),
    ],
)
def test_what_is_unclear_is_refused_and_quoted(typed, whole, error):
    with pytest.raises(ValidationError, match=error):
        read(typed, whole)
