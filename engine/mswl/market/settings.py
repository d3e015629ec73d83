"""The numbers of the market."""

from dataclasses import dataclass

from engine.settings import Heading, setting


@dataclass(frozen=True, kw_only=True)
class MarketSettings:
    TRADES = Heading("Trades")
    trade_block_hours: int = setting(48, "Pause in trading before a deadline", (0, 1000), "hours")
    lopsided_ratio: int = setting(
        3, "Trades are lopsided if a club gives over this many times what it gets…", (1, 100)
    )
    lopsided_margin: int = setting(300, "…and this much more than it gets", (0, 100_000), "k")

    AUCTIONS = Heading("Auctions")
    lot_types: tuple[tuple[str, int], ...] = setting(
        (("Gk", 10), ("Sw", 6), ("Df", 28), ("Mf", 28), ("Fw", 28)),
        "Chance of each type of lot",
        (0, 100),
        "out of their total",
    )
    lot_ages: tuple[int, ...] = setting(
        (10, 25, 25, 20, 20), "Chance of each age, from APP upwards", (0, 100), "out of their total"
    )
    lot_lowest_skills: tuple[int, ...] = setting(
        (4, 8, 11, 10, 9), "Lowest Skill Level at each of those ages", (0, 100)
    )
    lot_skill_steps: tuple[int, ...] = setting(
        (20, 35, 30, 15),
        "Chance of that level, then of each one above",
        (0, 100),
        "out of their total",
    )
    raise_by: int = setting(1, "The winner pays the second bid plus", (0, 1000), "k")
    tie_break_players: int = setting(
        11, "Best players counted to break a tie between bids", (0, 100)
    )

    NON_LEAGUE_VALUE = Heading("Non-league value")
    # A player's value is (worthless_age - age) x (skill - worthless_skill) x value_unit.
    # The ranges are small so that the product still fits in the ledger.
    worthless_age: int = setting(7, "Age at which a player is worth nothing", (0, 20))
    worthless_skill: int = setting(2, "Skill Level at which he is worth nothing", (0, 100))
    value_unit: int = setting(
        10, "Value for each year left times each level above that", (0, 1000), "k"
    )
    youth_match_value: int = setting(
        15, "Added for each match of a youth's progress", (0, 1000), "k"
    )
    staff_values: tuple[int, ...] = setting(
        (160, 80), "A backroom boy's value at each age from I", (0, 100_000), "k"
    )
