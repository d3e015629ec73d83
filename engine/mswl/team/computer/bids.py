"""The computer manager at the auction."""

from engine.dice import Dice
from engine.market.bids import random_bid_limit
from engine.market.lots import Bid
from engine.mswl.clubs import Club
from engine.mswl.match import Area
from engine.mswl.state import Game
from engine.mswl.team.computer.judgement import DEPTH, pecking_order, worth

BIDS = 3
K_PER_LEVEL = 25  # What the club will pay over the reserve for each level of `worth` that it gains.


def computer_bids(game: Game, seed: str) -> dict[int, list[Bid]]:
    return {
        club.number: _bids(game, club, Dice(seed, "computer bids", club.number))
        for club in game.league_clubs
        if club.seat == "computer"
    }


def _bids(game: Game, club: Club, dice: Dice) -> list[Bid]:
    """Bid on the lots that would improve the first team most. A richer club bids more."""
    wanted = []
    for lot in game.lots:
        assert lot.player
        area = lot.player.type
        rivals = pecking_order(club, area)[DEPTH[area] - 1 :]
        gain = worth(lot.player) - (worth(rivals[0]) if rivals else 0)
        if gain > 2 and lot.reserve <= club.cash:
            wanted.append((gain * (2 if area in ("Gk", "Sw") else 1), lot))
    bids: dict[Area, Bid] = {}
    for gain, lot in sorted(wanted, key=lambda each: -each[0]):
        assert lot.player
        premium = gain * K_PER_LEVEL * club.cash * dice.between(60, 140) // 100_000
        premium = min(premium, random_bid_limit(club.cash - lot.reserve, dice))
        bid = Bid(lot=lot.number, amount=lot.reserve + premium)
        bids.setdefault(lot.player.type, bid)
    return list(bids.values())[:BIDS]
