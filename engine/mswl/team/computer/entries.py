"""The computer manager in team auctions."""

from engine.mswl.market.sales import value
from engine.mswl.optional.team_auctions import enter, reserve_range, why_no_entries, why_no_entry
from engine.mswl.state import Game
from engine.mswl.team.computer.bids import improvement
from engine.mswl.team.computer.judgement import surplus, worth
from engine.mswl.team.staff import is_old_enough

ENTRIES = 4  # From all computer clubs together, so that the catalogue stays short.
MARKUP = 10  # The reserve is this many percent above what the non-league would pay.


def computer_entries(game: Game) -> None:
    """Enter the best surplus players whom another club could use. Call this as a session opens."""
    if why_no_entries(game):
        return
    clubs = game.league_clubs
    spare = [(club, p) for club in clubs if club.seat == "computer" for p in surplus(club)]
    for club, player in sorted(spare, key=lambda each: -worth(each[1])):
        if sum(bool(lot.seller) for lot in game.lots) >= ENTRIES:
            return
        if is_old_enough(game, player) or why_no_entry(game, club, player):
            continue
        least, most = reserve_range(game, player)
        reserve = max(least, value(player, game.settings) * (100 + MARKUP) // 100)
        if reserve <= most and any(improvement(game, c, player) for c in clubs if c is not club):
            enter(game, club, player.number, reserve)
