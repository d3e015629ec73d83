"""Making a game safe to continue after it has been imported or restored."""

from django.contrib.auth.models import User

from leagues.log import log
from leagues.models import ChatPost, Game
from leagues.sessions import commit_new_seed, stop_clock
from messaging.models import ReplySetting


def reopen(game: Game, news: str, when: str, by: User | None = None) -> None:
    """Pause the game, cancel its unsent mail and chat posts, and give it a new seed.

    Since the file was made, the deadline may have passed, the mail may have been sent, and whoever
    has the file may have read the seed.

    The caller's transaction has just written the game, so nobody else can yet see it to lock it.
    """
    if game.status != Game.Status.WAITING:
        stop_clock(game)
        news += " The game is paused."
    game.mail.filter(sent_at=None).delete()
    ChatPost.objects.filter(channel__game=game, sent_at=None).delete()
    # A new run may get the id of an undone run, whose old reports would block the new ones.
    game.mail.filter(kind="report").delete()
    # The codes that were mailed after the file was made are not in it, so new sheets must go.
    ReplySetting.objects.filter(tenure__club__game=game).update(mailed_for=None)
    log(game, news, by)
    commit_new_seed(game, when)
