"""The numbers of the market. Money is in k, and chances are out of 100."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class MarketSettings:
    trade_block_hours: int = 48
    # Two clubs' trades are lopsided once one has given over this many times what it got, and
    # this much more than it got.
    lopsided_ratio: int = 3
    lopsided_margin: int = 300

    # The chances of a lot's type and of its age, from APP upwards.
    lot_types: tuple[tuple[str, int], ...] = (
        ("Gk", 10),
        ("Sw", 6),
        ("Df", 28),
        ("Mf", 28),
        ("Fw", 28),
    )
    lot_ages: tuple[int, ...] = (10, 25, 25, 20, 20)
    # For each of those ages its lowest skill, and the chances of that level and each one above.
    lot_lowest_skills: tuple[int, ...] = (4, 8, 11, 10, 9)
    lot_skill_steps: tuple[int, ...] = (20, 35, 30, 15)
    raise_by: int = 1
    tie_break_players: int = 11

    # Non-league value: (worthless_age - age) x (skill - worthless_skill) x value_unit.
    worthless_age: int = 7
    worthless_skill: int = 2
    value_unit: int = 10
    youth_match_value: int = 15
    staff_values: tuple[int, ...] = (160, 80)  # Nominal, at ages I and II.
