"""Filters for amounts and players' figures, and a tag that says which market moves are open."""

from django import template

from auctions import window
from auctions.offers import trading_seats
from clubs.models import Club
from engine.clubs import BasePlayer
from engine.market.lots import AnyLot
from engine.words import in_words
from leagues.models import Game
from players.models import Player
from web.common.per_page import once_per_page

register = template.Library()
register.filter("in_words", in_words)


@register.filter
def age_in(age: int, game: Game) -> str:
    return game.rulebook.age_label(age)


@register.filter
def figures(person: Player | BasePlayer, game: Game) -> str:
    """Such as "Mf · age II · skill 7", for a row or one of the engine's players."""
    words = f"{person.position} · age {age_in(person.age, game)}"
    return f"{words} · skill {person.skill}" if person.skill else words


@register.filter
def seller_in(lot: AnyLot, game: Game) -> Club | None:
    """The club that put the lot up for sale. Most lots have none, and need no query."""
    return game.clubs.defer("detail").get(number=lot.seller) if lot.seller else None


@register.filter
def trades_in(club: Club | None, game: Game) -> bool:
    return club is not None and club.seat in trading_seats(game)


@register.simple_tag(takes_context=True)
def open_moves(context: template.Context) -> window.OpenMoves:
    """Cached for the whole page, because every row of a table may ask for it."""
    return once_per_page(context, window.open_moves)
