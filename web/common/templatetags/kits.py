"""Pictures of a club's colours. Each takes a `Club` or a `Kit`, and makes no query."""

from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from clubs.kits import COLOURS, FLAGS, SHIRTS, Kit
from clubs.models import Club
from leagues.models import Game

register = template.Library()


@register.simple_tag
def kit(wearer: Club | Kit) -> SafeString:
    """A shirt as tall as a line of text, to go beside the club's name."""
    return _draw("shirt", _kit_of(wearer))


@register.simple_tag
def emblem(game: Game, club: Club) -> SafeString:
    """The club's crest, or its shirt if it has none. It goes beside the club's name."""
    if not club.crest:
        return kit(club)
    address = reverse("public:picture", args=[game.slug, club.crest])
    return format_html('<img class="kit crest" src="{}" alt="" loading="lazy">', address)


@register.simple_tag
def shirt_symbol(wearer: Club | Kit) -> SafeString:
    """Shows nothing, but lets the page repeat the shirt with `<use href="#club-shirt"/>`."""
    return _draw("symbol", _kit_of(wearer))


@register.simple_tag
def strip(wearer: Club | Kit) -> SafeString:
    """Shirt, shorts and socks, described for a screen reader."""
    return _draw("strip", _kit_of(wearer))


@register.simple_tag
def flag(wearer: Club | Kit) -> SafeString:
    return _draw("flag", _kit_of(wearer))


@register.simple_tag
def scarf(wearer: Club | Kit) -> SafeString:
    """A band of the two colours, as wide as its container."""
    return _draw("scarf", _kit_of(wearer))


def _kit_of(wearer: Club | Kit) -> Kit:
    return wearer if isinstance(wearer, Kit) else wearer.kit


# A page of fixtures draws the same few shirts hundreds of times.
@lru_cache(maxsize=2048)
def _draw(picture: str, kit: Kit) -> SafeString:
    context = {
        "kit": kit,
        "shirt": COLOURS[kit.shirt],
        "trim": COLOURS[kit.trim],
        "shorts": COLOURS[kit.shorts],
        "sleeves": COLOURS[kit.trim if kit.pattern == "sleeves" else kit.shirt],
        "pattern": SHIRTS[kit.pattern].path,
        "flag": FLAGS[kit.flag].path,
    }
    return mark_safe(render_to_string(f"common/kits/{picture}.html", context).strip())
