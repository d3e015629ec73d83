"""Founding a game."""

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction

from analysis.schedule import add_turns
from auctions.state import save_state
from engine.bases import BaseSettings
from engine.game import AnyGame
from engine.inputs import Size
from engine.problems import Problem, Refused
from engine.setting_texts import describe_changes
from leagues.lock import locked
from leagues.log import log
from leagues.models import Game
from leagues.sessions import new_seed, open_session


def new_game(
    game: Game, size: Size, by: User | None = None, settings: BaseSettings | None = None
) -> Game:
    """Save an unsaved `game` with generated computer clubs. It waits until it is started."""
    return found(game, game.rulebook.new_game(size, new_seed(game, "new game"), settings), by)


@transaction.atomic
def found(game: Game, state: AnyGame, by: User | None = None) -> Game:
    game.clean_fields()
    try:
        game.save()
    except IntegrityError as error:
        # The database checks this, since two requests at once would both pass a check in Python.
        raise Refused(Problem("slug", f"A game called {game.slug} already exists.")) from error
    if by:
        game.gms.add(by)
    save_state(game, state, None)
    open_session(game, state.session)
    add_turns(game)
    log(game, "The game was created.", by)
    if own_rules := describe_changes(game.rulebook.Settings(), state.settings):
        log(game, "\n".join(["These rule settings differ from the rulebook's:", *own_rules]), by)
    return game


def delete_unplayed(game: Game) -> None:
    """For a game made by mistake. One with any history can never be deleted."""
    with locked(game):
        if game.turn or game.commitments.exclude(seed="").exists():
            raise Refused("A game in which a session has been played can't be deleted.")
        game.delete()
