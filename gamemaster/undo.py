"""Taking back the last session, whole, with every move made since."""

from django.apps import apps
from django.contrib.auth.models import User

from auctions.lapses import before_undo
from auctions.state import load_state, save_state
from engine.problems import Refused
from leagues.documents import from_data, to_data, unpack
from leagues.lock import locked
from leagues.log import log
from leagues.models import Game, Record, Session


def last_played(game: Game) -> Session:
    if game.turn == 0:
        raise Refused(f"{game} has played no session, so there is nothing to undo.")
    return game.sessions.get(turn=game.turn - 1)


def later_changes(game: Game) -> list[str]:
    """What has happened since the last run, and would be taken back with it."""
    since = game.notices.filter(turn=game.turn, in_run=False, audience="public")
    return list(since.values_list("text", flat=True))


def undo(game: Game, session_id: int, by: User | None = None) -> None:
    """Reopen the last session, with its orders and seed, and pause the game."""
    with locked(game):
        session = last_played(game)
        if session.pk != session_id:
            raise Refused("That is no longer the last session played, so nothing was changed.")
        scores = game.fixtures.filter(match__turn=game.turn).select_related("home", "away")
        text = "\n".join([f"{session} was undone.", *map(str, scores), *later_changes(game)])

        present = load_state(game)
        restored = from_data(game.rulebook.Game, unpack(session.run.state_before))
        # Who runs a club is no part of a session, so appointments and dismissals stand.
        for number in restored.clubs.keys() & present.clubs.keys():
            restored.clubs[number].seat = present.clubs[number].seat
            restored.clubs[number].took_over = present.clubs[number].took_over

        before_undo(game, session)
        for model in reversed(list(apps.get_models())):
            if issubclass(model, Record):
                model._default_manager.filter(game=game, turn__gte=game.turn).delete()
        game.turn, game.status, game.hold_reason = session.turn, Game.Status.PAUSED, ""
        game.save(update_fields=["turn", "status", "hold_reason"])
        session.played_at, session.seed_is_public = None, True
        session.save(update_fields=["played_at", "seed_is_public"])
        game.open_session = session
        # Some fixtures and lots of both states may have been among the records just deleted.
        save_state(game, restored, to_data(present) | {"fixtures": [], "lots": []})
        log(game, text, by)
