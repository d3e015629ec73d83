"""The computer manager at the auction."""

from engine.dice import Dice
from engine.market.bids import random_bid_limit
from engine.market.lots import Bid
from engine.market.team_lots import why_not_bidder
from engine.mswl.clubs import Club, Player
from engine.mswl.match import Area
from engine.mswl.optional.special_players import ability_in_force
from engine.mswl.state import Game
from engine.mswl.team.computer.judgement import DEPTH, pecking_order, worth

BIDS = 3
K_PER_LEVEL = 25  # What the club will pay over the reserve for each level of `worth` that it gains.
ABILITY_LEVELS = 2  # What a special player's ability adds to his `worth`.


def computer_bids(game: Game, seed: str) -> dict[int, list[Bid]]:
    return {
        club.number: _bids(game, club, Dice(seed, "computer bids", club.number))
        for club in game.league_clubs
        if club.seat == "computer"
    }


def improvement(game: Game, club: Club, player: Player) -> int:
    """The `worth` that he would add to the first team. It is 0 if that is too little to bid for."""
    rivals = pecking_order(club, player.type)[DEPTH[player.type] - 1 :]
    gain = worth(player) - (worth(rivals[0]) if rivals else 0)
    gain += ABILITY_LEVELS if ability_in_force(player, game.settings) else 0
    return gain if gain > 2 else 0


def _bids(game: Game, club: Club, dice: Dice) -> list[Bid]:
    """Bid on the lots that would improve the first team most. A richer club bids more."""
    wanted = []
    for lot in game.lots:
        assert lot.player
        if why_not_bidder(club, lot):
            continue
        area = lot.player.type
        if (gain := improvement(game, club, lot.player)) and lot.reserve <= club.cash:
            wanted.append((gain * (2 if area in ("Gk", "Sw") else 1), lot))
    bids: dict[Area, Bid] = {}
    for gain, lot in sorted(wanted, key=lambda each: -each[0]):
        assert lot.player
        premium = gain * K_PER_LEVEL * club.cash * dice.between(60, 140) // 100_000
        # A club sets its own reserve, so a high one must not raise the bid.
        base = min(lot.reserve, lot.worth) if lot.seller else lot.reserve
        amount = base + min(premium, random_bid_limit(club.cash - base, dice))
        if amount >= lot.reserve:
            bids.setdefault(lot.player.type, Bid(lot=lot.number, amount=amount))
    return list(bids.values())[:BIDS]
