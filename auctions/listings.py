"""The transfer list."""

from auctions.models import Listing
from clubs.models import Club
from clubs.seats import locked_for
from engine.game import AnyGame
from engine.problems import Problem, Refused
from leagues.models import Game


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


def show_computer_listings(game: Game, state: AnyGame) -> None:
    """Copy the computer clubs' lists and prices from a saved state, so that no page needs one."""
    if not game.computer_trades:
        return
    game.listings.filter(club__seat=Club.Seat.COMPUTER).delete()
    prices = game.rulebook.market.asking_prices(state)
    players = game.players.filter(number__in=prices).order_by("number")
    Listing.objects.bulk_create(
        Listing(game=game, turn=game.turn, club_id=club, player_id=player, asking=prices[number])
        for player, number, club in players.values_list("pk", "number", "club")
    )
