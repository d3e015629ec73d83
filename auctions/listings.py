"""The transfer list."""

from auctions.models import Listing
from clubs.models import Club
from clubs.seats import locked_for
from engine.problems import Problem, Refused


def list_player(club: Club, number: int, asking: int | None = None, note: str = "") -> None:
    """Put a player on the transfer list, or change his advert if he is already there."""
    game = club.game
    with locked_for(club):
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
    with locked_for(club):
        club.listings.filter(player__number=number).delete()
