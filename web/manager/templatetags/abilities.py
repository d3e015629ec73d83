from django import template

from engine.manager.match.terms import ABILITY_NAMES, Ability

register = template.Library()


@register.filter
def ability_name(ability: Ability) -> str:
    return ABILITY_NAMES[ability]
