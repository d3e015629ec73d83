"""A tag that finds a club's computer manager."""

from django import template

from clubs.computer_managers import ComputerManagers
from clubs.models import Club
from engine.characters import Character
from web.common.per_page import once_per_page

register = template.Library()


@register.simple_tag(takes_context=True)
def computer_manager(context: template.Context, club: Club) -> Character | None:
    """A page makes one query for these, however many clubs it shows."""
    return once_per_page(context, ComputerManagers).of(club)
