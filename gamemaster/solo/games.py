"""Starting a game alone, deleting it, and opening it to friends."""

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.crypto import salted_hmac
from django.utils.text import slugify

from clubs.seats import appoint
from engine.game import AnyGame
from engine.inputs import Size
from engine.problems import Refused
from engine.rulebooks import RULEBOOKS
from gamemaster.models import BoardTarget, SoloRun
from gamemaster.newgame import found
from gamemaster.solo.board import set_seasons_target
from leagues.lock import locked
from leagues.log import log
from leagues.models import Game
from leagues.rate_limits import HOUR, RateLimit

MAX_GAMES = 3
SIZE = Size(divisions=2, clubs=8)
NEW_GAMES = RateLimit(20, HOUR)
TOO_MANY = f"You can have {MAX_GAMES} games of your own. Delete one to start another."


def offered_game(user: User, rules: str, draw: str) -> AnyGame:
    """The league that this `draw` gives the user, so that they can choose a club in it."""
    return RULEBOOKS[rules].new_game(SIZE, _digest("seed", user, rules, draw))


def start_solo_game(user: User, rules: str, draw: str, club: int) -> Game:
    """Found the offered game. Asking again with the same `draw` returns the same game."""
    state = offered_game(user, rules, draw)
    chosen = state.clubs.get(club)
    if chosen is None or chosen.seat != "computer":
        raise Refused("Choose one of the clubs on this page.")
    slug = f"{slugify(chosen.name)[:40]}-{_digest('slug', user, rules, draw)[:8]}"
    with transaction.atomic():
        # The account's row is the lock, so two requests at once can't both be the last one allowed.
        User.objects.select_for_update(no_key=True).get(pk=user.pk)
        if made := user.clubs.filter(game__slug=slug).first():
            return made.game
        if user.solo_games.count() >= MAX_GAMES:
            raise Refused(TOO_MANY)
        if NEW_GAMES.consume(f"solo-games:{user.pk}"):
            raise Refused(f"You can start {NEW_GAMES.count} games in an hour. Try again later.")
        game = Game(
            slug=slug,
            name=f"{chosen.name} career",
            rules=rules,
            private=True,
            takes_applications=False,
            solo_player=user,
        )
        found(game, state)
        appoint(game.clubs.get(number=club), user)
        set_seasons_target(game)
    return game


def delete_solo_game(game: Game, by: User) -> None:
    with locked(game):
        _require_own(game, by)
        game.delete()


def open_to_friends(game: Game, name: str, by: User) -> None:
    """Make it an ordinary private game, with its player as GM. The clock waits to be started."""
    with locked(game):
        _require_own(game, by)
        if not by.is_staff:
            raise Refused("Only a GM can invite people. Ask the site's owner to make you one.")
        SoloRun.objects.filter(session__game=game).delete()
        BoardTarget.objects.filter(club__game=game).delete()
        game.name, game.solo_player = name, None
        game.status = Game.Status.PAUSED if game.turn else Game.Status.WAITING
        game.save(update_fields=["name", "solo_player", "status"])
        game.gms.add(by)
        log(game, f"{by} played this game alone until now, and has become its GM.", by)


def _require_own(game: Game, user: User) -> None:
    if game.solo_player_id != user.pk:
        raise Refused("This is not a game that you play alone, so nothing was changed.")


def _digest(purpose: str, user: User, rules: str, draw: str) -> str:
    """A browser sends the draw, so the seed is derived from it with the site's secret."""
    value = f"{user.pk} {rules} {draw}"
    return salted_hmac(f"solo {purpose}", value, algorithm="sha256").hexdigest()
