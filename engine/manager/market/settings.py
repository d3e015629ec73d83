"""The numbers of the market. Money is in k, and embargoes are in appearances."""

from dataclasses import dataclass

from engine.manager.match.terms import RosterPosition


@dataclass(frozen=True, kw_only=True)
class MarketSettings:
    trade_block_hours: int = 24
    preseason_block_hours: int = 72
    fewest_in_preseason: int = 11  # The roster limits are lifted then, but friendlies need a side.
    # Two clubs' trades are lopsided once one has given over this many times what it got, and
    # this much more than it got.
    lopsided_ratio: int = 3
    lopsided_margin: int = 300
    lopsided_level_value: int = 10  # What each level of a traded player counts as.

    auction_embargo: int = 10
    trade_embargo: int = 5
    non_league_embargo: int = 10

    clubs_for_each_lot: int = 3
    # The chances out of 100 of each position. One player in five is multi-position.
    lot_positions: tuple[tuple[RosterPosition, int], ...] = (
        ("GK", 9),
        ("SW", 5),
        ("SD", 4),
        ("DF", 21),
        ("DM", 6),
        ("MF", 21),
        ("MA", 6),
        ("WG", 9),
        ("FW", 15),
        ("UT", 4),
    )
    # The lowest and highest skill at each age from 1. Every age is as likely as another.
    lot_skills: tuple[tuple[int, int], ...] = (
        (8, 13),
        (11, 17),
        *[(13, 21)] * 4,
        *[(13, 23)] * 3,
    )
    cp_lots: int = 2
    lot_cps: tuple[int, int] = (2, 5)
    reserve: int = 1
    raise_by: int = 1
    # The most that the GM may put in a lot.
    most_lot_skill: int = 30
    most_lot_cps: int = 20

    non_league_price: int = 10  # For each level of skill.
    # Who is signed when the pool has nobody for the position.
    journeyman_age: int = 8
    journeyman_skill: int = 8
    free_journeyman_skill: int = 3  # What a club gets for nothing, if it can pay for no better.
