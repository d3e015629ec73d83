"""Finding a page's address from its bare name, whichever audience the page is for."""

from django.urls import get_resolver, reverse


def page_url(name, game, *parts):
    if ":" not in name:
        spaces = get_resolver().namespace_dict
        (space,) = (s for s in ("public", "desk", "manager") if name in spaces[s][1].reverse_dict)
        name = f"{space}:{name}"
    return reverse(name, args=[game.slug, *parts])
