"""Arguments that several commands take."""

from argparse import ArgumentTypeError

from django.core.management import CommandError

from leagues.models import Game


def find_game(slug: str) -> Game:
    games = Game.objects.exclude(slug=Game.IMPORTING)
    if game := games.filter(slug=slug.lower()).first():
        return game
    known = ", ".join(games.order_by("slug").values_list("slug", flat=True))
    hint = f"This site has: {known}." if known else "Make one with farpost newgame."
    raise CommandError(f"There is no game called {slug}. {hint}")


def positive(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text} is not a whole number of 1 or more")
    return int(text)
