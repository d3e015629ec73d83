"""Lets a template tag work something out once, however often a page uses the tag."""

from collections.abc import Callable
from typing import TypeVar, cast

from django.template import Context

from leagues.models import Game

T = TypeVar("T")


def once_per_page(context: Context, load: Callable[[Game], T]) -> T:
    """Call `load` with the page's game, or return what it gave earlier on this page."""
    # The first layer of the render context is the one that included templates share.
    kept = cast(dict[object, T], context.render_context.dicts[0])
    if load not in kept:
        kept[load] = load(context["game"])
    return kept[load]
