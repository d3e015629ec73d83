"""The numbers of the market."""

from dataclasses import dataclass

from engine.manager.match.terms import RosterPosition
from engine.settings import Heading, setting


@dataclass(frozen=True, kw_only=True)
class MarketSettings:
    TRADES = Heading("Trades and embargoes")
    trade_block_hours: int = setting(24, "Pause in trading before a deadline", (0, 1000), "hours")
    preseason_block_hours: int = setting(
        72, "Pause before the preseason's deadline", (0, 1000), "hours"
    )
    # The roster limits do not apply in preseason, but a club needs a side for its friendlies.
    fewest_in_preseason: int = setting(11, "Fewest players on a roster in preseason", (0, 1000))
    lopsided_ratio: int = setting(
        3, "Trades are lopsided if a club gives over this many times what it gets…", (1, 100)
    )
    lopsided_margin: int = setting(300, "…and this much more than it gets", (0, 100_000), "k")
    lopsided_level_value: int = setting(
        10, "The least that a player counts as in that test, for each SL", (0, 1000), "k"
    )
    auction_embargo: int = setting(10, "Embargo after an auction", (0, 1000), "appearances")
    trade_embargo: int = setting(5, "Embargo after a trade", (0, 1000), "appearances")
    non_league_embargo: int = setting(
        10, "Embargo after a non-league signing", (0, 1000), "appearances"
    )

    AUCTIONS = Heading("Auctions")
    clubs_for_each_lot: int = setting(
        3, "One player is auctioned for every this many clubs", (1, 1000)
    )
    lot_positions: tuple[tuple[RosterPosition, int], ...] = setting(
        (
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
        ),
        "Chance of each position",
        (0, 1000),
        "out of their total",
    )
    # Every age is as likely as any other.
    lot_skills: tuple[tuple[int, int], ...] = setting(
        ((8, 13), (11, 17), *[(13, 21)] * 4, *[(13, 23)] * 3),
        "A lot's lowest and highest SL",
        (1, 40),
        numbered="Age",
    )
    cp_lots: int = setting(2, "Lots of CPs in an auction", (0, 1000))
    lot_cps: tuple[int, int] = setting((2, 5), "Fewest and most CPs in such a lot", (1, 70))
    reserve: int = setting(1, "Lowest bid", (1, 1000), "k")
    raise_by: int = setting(1, "The winner pays the second bid plus", (1, 1000), "k")
    most_lot_skill: int = setting(30, "Highest SL that the GM may give a lot", (1, 40))
    most_lot_cps: int = setting(20, "Most CPs that the GM may put in a lot", (1, 70))

    NON_LEAGUE = Heading("The non-league")
    non_league_price: int = setting(10, "Price of a signing, for each SL", (0, 1000), "k")
    journeyman_age: int = setting(8, "Age of the player signed when the pool has nobody", (1, 9))
    journeyman_skill: int = setting(8, "SL of the player signed when the pool has nobody", (1, 40))
    free_journeyman_skill: int = setting(
        3, "SL of the free player for a club that can pay for no better", (1, 40)
    )
