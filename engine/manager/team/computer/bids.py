"""The computer manager at the auction."""

from engine.dice import Dice
from engine.manager.clubs import Club, Player
from engine.manager.market.roster import multi_position
from engine.manager.match.terms import QUALIFIED
from engine.manager.state import Game
from engine.manager.team.budget import spare_cash, useful_cps
from engine.manager.team.judgement import promise, regulars, seasons_of_use
from engine.market.bids import random_bid_limit
from engine.market.lots import AuctionLot, Bid

LOTS_SCOUTED = 8  # Each club looks at only a few, which also spreads the bids over the lots.
MAX_BIDS = 2
CPS_PER_LEVEL = 0.35  # The worth, in CPs, of one level of SL for one season.


def computer_bids(game: Game, seed: str) -> dict[int, list[Bid]]:
    """The bids of each computer club. They use the session's seed, so nobody can predict them."""
    if not game.lots:
        return {}
    return {
        club.number: bids
        for club in game.clubs.values()
        if club.seat == "computer" and (bids := _bids(game, club, Dice(seed, "bids", club.number)))
    }


def _bids(game: Game, club: Club, dice: Dice) -> list[Bid]:
    rules = game.settings.team
    budget = spare_cash(game, club)
    # The club bids more freely when it has spare cash, which it might lose to Robin Hood.
    keenness = 0.7 + 2 * budget / rules.most_cash
    scouted = {lot.number: lot for lot in (dice.pick(game.lots) for _ in range(LOTS_SCOUTED))}
    offers = [
        (int(_worth(game, club, lot) * keenness * (0.8 + 0.4 * dice.random())), lot)
        for lot in scouted.values()
    ]
    bids = []
    for offer, lot in sorted(offers, key=lambda each: -each[0])[:MAX_BIDS]:
        amount = min(offer, random_bid_limit(budget, dice))
        if amount >= max(lot.reserve, 1):
            bids.append(Bid(lot=lot.number, amount=amount))
            budget -= amount
    return sorted(bids, key=lambda bid: bid.lot)


def _worth(game: Game, club: Club, lot: AuctionLot[Player]) -> float:
    """A lot's worth to the club in k, from what the same levels would cost in CPs."""
    rules, player = game.settings.team, lot.player
    if player is None:
        return min(lot.cps, useful_cps(game, club)) * rules.cp_price
    versatile = multi_position(club.players)
    if len(club.players) >= rules.most_players or (
        player.is_multi_position and versatile >= rules.most_multi_position
    ):
        return 0
    displaced = min(regulars(club, position)[-1] for position in QUALIFIED[player.position])
    gain = (player.skill + promise(player)) / 2 - displaced
    return gain * seasons_of_use(player) * CPS_PER_LEVEL * rules.cp_price
