"""Who manages a club."""

from django.contrib.auth.models import User

from clubs.models import Club
from engine.problems import Refused
from leagues.lock import locked
from leagues.log import log
from leagues.sessions import replace_public_seed


def appoint(club: Club, manager: User, by: User | None = None) -> None:
    game = club.game
    with locked(game):
        club.refresh_from_db()
        if club.seat == Club.Seat.NON_LEAGUE:
            raise Refused(f"{club} is a non-league club, which has no manager.")
        if club.manager:
            raise Refused(f"{club} is already managed by {club.manager}.")
        if other := game.clubs.filter(manager=manager).first():
            raise Refused(f"{manager} already manages {other} in this game.")
        club.manager, club.seat = manager, Club.Seat.MANAGER
        club.detail["took_over"] = [game.open_session.season, game.open_session.number]
        club.save(update_fields=["manager", "seat", "detail"])
        club.tenures.create(user=manager, name=manager.username, first_turn=game.turn + 1)
        replace_public_seed(game)
        log(game, f"{manager} is the new manager of {club}.", by)
