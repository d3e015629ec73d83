"""A tag that finds a club's computer manager."""

from typing import cast

from django import template

from clubs.computer_managers import ComputerManagers
from clubs.models import Club
from engine.characters import Character

register = template.Library()


@register.simple_tag(takes_context=True)
def computer_manager(context: template.Context, club: Club) -> Character | None:
    """A page makes one query for these, however many clubs it shows."""
    # The first layer of the render context is the one that included templates share.
    page = cast(dict[str, ComputerManagers], context.render_context.dicts[0])
    return page.setdefault("computer_managers", ComputerManagers(context["game"])).of(club)
