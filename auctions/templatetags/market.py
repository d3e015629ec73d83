"""Amounts and players' figures, in the game's own terms."""

from typing import Any

from django import template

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
