"""The transfer list."""

from auctions.models import Listing
from clubs.models import Club
from engine.problems import Problem, Refused
from leagues.lock import locked


def list_player(club: Club, number: int, asking: int | None = None, note: str = "") -> None:
    """Listing him again changes the advert."""
    game = club.game
    with locked(game):
        player = club.players.filter(number=number).first()
        if player is None:
            raise Refused(Problem("player", f"That player is not at {club}."))
        advert = {"asking": asking, "note": note}
        Listing.objects.update_or_create(
            player=player,
            defaults=advert,
            create_defaults=advert | {"game": game, "turn": game.turn, "club": club},
        )


def unlist_player(club: Club, number: int) -> None:
    with locked(club.game):
        club.listings.filter(player__number=number).delete()
