import pytest

from engine.manager.settings import Settings
from engine.manager.team import costs
from engine.manager.team.gate import attendance, gate_receipts

RULES = Settings()


@pytest.mark.parametrize(
    ("cps", "price"),
    [
        (0, 0),
        (20, 800),
        (25, 1000),
        (30, 1200),
        (35, 1400),
        (40, 1600),
        (45, 1800),
        (50, 2000),
        (51, 2100),
        (60, 3000),
        (70, 4000),
    ],
)
def test_table_18_cp_costs(cps, price):
    assert costs.cp_price(cps, RULES) == price


def test_table_19_home_bonus():
    assert costs.home_bonus_costs(RULES) == {8: 0, 9: 5, 10: 10, 11: 15, 12: 30, 13: 60}


def test_coaching_otf_and_three_players_costs_five_cps_and_75k():
    slots = ("OTF", 1, 2, 3)
    assert (costs.coaching_cps(slots, RULES), costs.coaching_fee(slots, RULES)) == (5, 75)


def test_otf_alone_uses_the_free_slot():
    assert (costs.coaching_cps(["OTF"], RULES), costs.coaching_fee(["OTF"], RULES)) == (2, 0)


def test_the_example_home_match_draws_28800_and_pays_101k_each():
    crowd = attendance(0.54 + 0.03, 0.45 + 0.15, RULES.team, neutral=False)
    assert (crowd, gate_receipts(crowd, RULES.team)) == (28_800, 101)


def test_each_club_brings_40_percent_to_neutral_ground():
    assert attendance(0.57, 0.6, RULES.team, neutral=True) == 9120 + 9600


def test_attendance_stops_at_the_capacity():
    assert attendance(1.1, 0.9, RULES.team, neutral=False) == 40_000
