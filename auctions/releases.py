"""Selling a player to the non-league, or releasing him."""

from datetime import datetime

from auctions.moves import edit_club, spoiled_news
from clubs.models import Club


def let_go(club: Club, season: int, session: int, player: int, *, arrived: datetime) -> list[str]:
    """Sell or release the player. Return any news of the club's spoiled orders."""
    with edit_club(club, season, session, arrived) as state:
        club.game.rulebook.market.let_go(state, club.number, player)
    return spoiled_news(state, club)
