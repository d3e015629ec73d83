import pytest
from django.core.exceptions import ValidationError

from web.common.amounts import AmountField


@pytest.mark.parametrize(
    "typed",
    ["1200", "1,200", "1200k", " 1200 ", "£1,200K", "1 200 k", "1\u00a0200", "１２００", "+1200"],
)
def test_an_amount_reads_the_same_however_it_is_typed(typed):
    assert AmountField().clean(typed) == 1200


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("-5", "negative"),
        ("−£5k", "negative"),
        ("£-5", "negative"),
        ("12.5", "fraction"),
        (".5", "fraction"),
        ("12,5", "fraction"),
        ("1.200", "fraction"),
        ("1,000,001", "too much"),
        ("9" * 5000, "too much"),
        ("1e3", "not an amount"),
        ("2m", "not an amount"),
        ("k", "not an amount"),
        ("5 CPs", "not an amount"),
        ("NaN", "not an amount"),
        ("1\x002", "not an amount"),
        ("10²", "not an amount"),
    ],
)
def test_a_bad_amount_is_refused_by_name(typed, fault):
    with pytest.raises(ValidationError, match=fault):
        AmountField().clean(typed)


def test_cps_take_their_own_unit_and_not_cash():
    assert AmountField("CP").clean("5 CPs") == 5
    with pytest.raises(ValidationError, match="like 5 CPs"):
        AmountField("CP").clean("5k")


def test_zero_is_an_amount_unless_a_least_is_set():
    assert AmountField().clean("0") == 0
    with pytest.raises(ValidationError, match="The least is 1k"):
        AmountField(least=1).clean("0")
