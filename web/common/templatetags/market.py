"""Amounts and players' figures, in the game's own terms, and which moves are open."""

from typing import Any, cast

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
    # The first layer of the render context is the one that included templates share.
    page = cast(dict[str, window.OpenMoves], context.render_context.dicts[0])
    if "open_moves" not in page:
        page["open_moves"] = window.open_moves(context["game"])
    return page["open_moves"]
