"""Amounts and players' figures, in the game's own terms, and which moves are open."""

from typing import Any

from django import template

from auctions import window
from engine.words import in_words
from leagues.models import Game

register = template.Library()
register.filter("in_words", in_words)


@register.filter
def age_in(age: int, game: Game) -> str:
    return game.rulebook.age_label(age)


@register.filter
def figures(person: Any, game: Game) -> str:
    """Such as "Mf · age II · skill 7", for a row or one of the engine's players."""
    words = f"{person.position} · age {age_in(person.age, game)}"
    return f"{words} · skill {person.skill}" if person.skill else words


@register.simple_tag(takes_context=True)
def open_moves(context: template.Context) -> window.OpenMoves:
    """Read once for a page, though each of its rows may ask."""
    page = context.render_context.dicts[0]  # The part that included templates share.
    if window.OpenMoves not in page:
        page[window.OpenMoves] = window.open_moves(context["game"])
    moves: window.OpenMoves = page[window.OpenMoves]
    return moves
