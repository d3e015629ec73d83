"""Removing a club's crest. The picture is kept, but is not served, so that it can be put back."""

from django.contrib.auth.models import User

from clubs.models import Club
from engine.game import AnyGame
from engine.problems import Refused
from gamemaster.rulings.record import record_ruling
from leagues.documents import Data
from leagues.lock import locked
from leagues.models import Game

CREST = "crest"


def remove_crest(club: Club, key: str, reason: str, by: User) -> str:
    """`key` names the crest that the GM was looking at."""
    game, text = club.game, f"The crest of {club} was removed."
    with locked(game):
        if not game.clubs.filter(pk=club.pk, crest=key).exclude(crest="").update(crest=""):
            raise Refused(f"{club} no longer have that crest, so nothing was changed.")
        terms = {"club": club.number, "crest": key}
        record_ruling(game, CREST, text, reason, by, clubs=[club.number], terms=terms)
    return text


def restore_crest(game: Game, state: AnyGame, terms: Data) -> str:
    club = game.clubs.get(number=terms["club"])
    if club.crest:
        raise Refused(f"{club} have a newer crest, so the old one can't be put back.")
    club.crest = game.pictures.get(key=terms["crest"]).key
    club.save(update_fields=["crest"])
    return f"The crest of {club} was put back."
