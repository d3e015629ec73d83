from django import template

from engine.manager.match.terms import Ability
from engine.manager.team.preseason_choices import ABILITY_NAMES

register = template.Library()


@register.filter
def ability_name(ability: Ability) -> str:
    return ABILITY_NAMES[ability]
