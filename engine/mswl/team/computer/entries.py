"""The computer manager in team auctions."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from engine.market.computer.valuation import Appraisal
from engine.mswl.clubs import Club, Player
from engine.mswl.market.sales import value
from engine.mswl.optional.team_auctions import enter, reserve_range, why_no_entries, why_no_entry
from engine.mswl.state import Game
from engine.mswl.team.computer.judgement import reserves
from engine.mswl.team.computer.valuation import MswlValuation
from engine.mswl.team.staff import is_old_enough

ENTRIES = 4  # From all computer clubs together, so that the catalogue stays short.
MARKUP = 10  # The reserve is at least this many percent above what the non-league would pay.


class _Entry(NamedTuple):
    club: Club
    player: Player
    reserve: int
    margin: int  # How much more than the reserve he is worth to the keenest other club.


def computer_entries(game: Game) -> None:
    """Enter the spare seniors whom other clubs want most, one a club. Call as a session opens."""
    if why_no_entries(game):
        return
    valuation = MswlValuation(game)
    appraisals = {club.number: valuation.of(club.number) for club in game.league_clubs}
    sellers = [club for club in game.league_clubs if club.seat == "computer"]
    entries = [entry for club in sellers for entry in _wanted(game, club, appraisals)]
    for club, player, reserve, _ in sorted(entries, key=lambda entry: -entry.margin):
        selling = [lot.seller for lot in game.lots if lot.seller]
        if len(selling) < ENTRIES and club.number not in selling:
            enter(game, club, player.number, reserve)


def _wanted(
    game: Game, club: Club, appraisals: Mapping[int, Appraisal[Player]]
) -> Iterator[_Entry]:
    """The club's spare seniors who are worth more to a club that could pay their reserve."""
    for player in reserves(club):
        if is_old_enough(game, player) or why_no_entry(game, club, player):
            continue
        least, most = reserve_range(game, player)
        floor = value(player, game.settings) * (100 + MARKUP) // 100
        reserve = max(least, floor, appraisals[club.number].asking_price(player))
        offers = (
            min(buyer.gain(player), buyer.budget)
            for number, buyer in appraisals.items()
            if number != club.number and number not in player.former_clubs
        )
        if reserve <= most and (margin := max(offers, default=0) - reserve) > 0:
            yield _Entry(club, player, reserve, margin)
