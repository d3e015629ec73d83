"""An MSWL manager's roster moves. Each returns what to tell the manager."""

from auctions.listings import unlist_player
from auctions.moves import Moment, edit_club, spoiled_news
from clubs.models import Club
from engine.mswl.state import Game
from engine.mswl.team import staff, youth
from engine.problems import Refused


def discover_youth(club: Club, moment: Moment, age: int, position: str, *, found: int) -> list[str]:
    """`found` is the count of discoveries on the form, so sending it twice adds only one youth."""
    with edit_club(club, *moment) as edited:
        state = edited.as_type(Game)
        own = state.clubs[club.number]
        if found != own.schoolboys_found + own.apprentices_found:
            raise Refused(
                "You have discovered a youth since that page was opened, so no other was added. "
                "Send this again if you want one more."
            )
        player = youth.discover(state, own, age, position)
    return [f"You discovered {player.described}.", *spoiled_news(state, club)]


def convert_player(club: Club, moment: Moment, player: int, role: str) -> list[str]:
    with edit_club(club, *moment) as edited:
        state = edited.as_type(Game)
        own = state.clubs[club.number]
        already = (each for each in own.staff if (each.number, each.position) == (player, role))
        if (member := next(already, None)) is None:
            member = staff.convert(state, own, player, role)
            unlist_player(club, player)  # He was advertised as a player.
    return [f"{member.name} is now your {role}.", *spoiled_news(state, club)]
