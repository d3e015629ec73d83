"""A game's pictures, and the stylesheet of its colour."""

import re

from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import patch_cache_control

from leagues import logo_images
from leagues.models.game import COLOUR
from leagues.palette import palette_of
from leagues.pictures import read_picture
from web.common.requests import GameRequest, game_page

DAY = 24 * 60 * 60


@game_page
def picture(request: GameRequest, key: str) -> HttpResponse:
    game = request.game
    is_in_use = key == game.logo or game.clubs.filter(crest=key).exists()
    if not (is_in_use and (data := read_picture(game, key))):
        raise Http404
    return _cached(data, "image/webp", max_age=365 * DAY, immutable=True)


@game_page
def link_preview(request: GameRequest) -> HttpResponse:
    game = request.game
    card = logo_images.link_preview(game.palette, read_picture(game, game.logo))
    return _cached(card, "image/png", max_age=DAY)


def colours(request: HttpRequest, colour: str) -> HttpResponse:
    """The address has the colour and not the game, so it also serves an invitation's page."""
    if not re.match(COLOUR.regex, f"#{colour}"):
        raise Http404
    css = render_to_string("public/colours.css", {"palette": palette_of(f"#{colour}")})
    return _cached(css.encode(), "text/css", max_age=7 * DAY)


def _cached(content: bytes, content_type: str, **caching: int) -> HttpResponse:
    """Only browsers may keep it. A shared cache would go on serving a crest that was removed."""
    response = HttpResponse(content, content_type=content_type)
    patch_cache_control(response, private=True, **caching)
    return response
