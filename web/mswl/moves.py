"""An MSWL manager's roster moves. Each returns what to tell the manager."""

from auctions.bids import PUBLISHED, bids_are_published
from auctions.listings import unlist_player
from auctions.moves import Moment, edit_club, spoiled_news
from auctions.window import trade_window
from clubs.models import Club
from engine.market.catalogue import lot_name
from engine.mswl.optional import team_auctions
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


def enter_player(club: Club, moment: Moment, number: int, reserve: int) -> list[str]:
    with edit_club(club, *moment) as edited:
        state = edited.as_type(Game)
        if reason := why_no_entries(club, state, moment):
            raise Refused(reason)
        player = team_auctions.enter(state, state.clubs[club.number], number, reserve)
    return [f"{player.name} is in the auction, with a reserve of {reserve:,}k."]


def withdraw_player(club: Club, moment: Moment, number: int) -> list[str]:
    with edit_club(club, *moment) as edited:
        state = edited.as_type(Game)
        if bids_are_published(club.game):
            raise Refused(PUBLISHED)
        lot = team_auctions.withdraw(state, state.clubs[club.number], number)
    return [f"{lot_name(lot)} is out of the auction."]


def why_no_entries(club: Club, state: Game, moment: Moment) -> str | None:
    if reason := team_auctions.why_no_entries(state):
        return reason
    if bids_are_published(club.game):
        return PUBLISHED
    paused = trade_window(club.game, state, moment.arrived).closed
    return paused and f"A player can be entered only while trading is open. {paused}"
