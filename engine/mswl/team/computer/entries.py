"""The computer manager in team auctions."""

from engine.mswl.market.sales import value
from engine.mswl.optional.team_auctions import enter, reserve_range, why_no_entries, why_no_entry
from engine.mswl.state import Game
from engine.mswl.team.computer.valuation import MswlValuation
from engine.mswl.team.staff import is_old_enough

ENTRIES = 4  # From all computer clubs together, so that the catalogue stays short.
MARKUP = 10  # The reserve is this many percent above what the non-league would pay.


def computer_entries(game: Game) -> None:
    """Enter the best surplus players whom another club could use. Call this as a session opens."""
    if why_no_entries(game):
        return
    valuation, clubs = MswlValuation(game), game.league_clubs
    buyers = [valuation.of(club.number) for club in clubs]
    spare = [
        (club, p)
        for club in clubs
        if club.seat == "computer"
        for p in valuation.surplus(club.number)
    ]
    for club, player in sorted(spare, key=lambda each: -valuation.going_rate(each[1])):
        if sum(bool(lot.seller) for lot in game.lots) >= ENTRIES:
            return
        if is_old_enough(game, player) or why_no_entry(game, club, player):
            continue
        least, most = reserve_range(game, player)
        reserve = max(least, value(player, game.settings) * (100 + MARKUP) // 100)
        others = (buyer for buyer in buyers if buyer.club is not club)
        if reserve <= most and any(buyer.gain(player) > reserve for buyer in others):
            enter(game, club, player.number, reserve)
