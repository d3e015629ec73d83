"""What becomes of a game that has been brought back from a file."""

from django.contrib.auth.models import User

from leagues.log import log
from leagues.models import Game
from leagues.sessions import commit_new_seed, stop_clock


def reopen(game: Game, news: str, when: str, by: User | None = None) -> None:
    """Its deadline may be long past, its mail sent since, and its seed seen by the file's holder.

    The caller's transaction has just written the game, so nobody else can yet see it to lock it.
    """
    if game.status != Game.Status.WAITING:
        stop_clock(game)
        news += " The game is paused."
    game.mail.filter(sent_at=None).delete()
    # The id of an undone run may now be given again, and its old reports would pass for the new.
    game.mail.filter(kind="report").delete()
    log(game, news, by)
    commit_new_seed(game, when)
