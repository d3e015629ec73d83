"""Taking back the last session, whole, with every move made since."""

from django.apps import apps
from django.contrib.auth.models import User
from django.db.models import QuerySet

from auctions.friendlies import tell_of_undone_friendlies
from auctions.lapses import before_undo
from auctions.state import load_state, save_state
from clubs.models import Club, Tenure
from engine.journal import FRIENDLY_NEWS
from engine.problems import Refused
from gamemaster.inputs import digest, gather_inputs
from gamemaster.seats import dismiss
from leagues.documents import from_data, to_data, unpack
from leagues.lock import locked
from leagues.log import log
from leagues.models import Game, Record, Session
from leagues.sessions import replace_public_seed
from matches.models import Fixture
from matches.orders import orders_in_force

NOT_THE_LAST = "That is no longer the last session played, so nothing was changed."


def last_played(game: Game) -> Session:
    session = game.last_played
    if session is None:
        raise Refused(f"{game} has played no session, so there is nothing to undo.")
    return session


def later_changes(game: Game) -> list[str]:
    """What has happened since the last run, and would be taken back with it."""
    since = game.notices.filter(turn=game.turn, in_run=False)
    # A friendly is no secret, though it is news only to its two clubs.
    friendlies = since.filter(topic=FRIENDLY_NEWS).values_list("text", flat=True)
    return [
        *since.filter(audience="public").values_list("text", flat=True),
        *dict.fromkeys(friendlies),
        *(f"{club.manager} took over {club}, a new club." for club in _new_managed_clubs(game)),
    ]


def undone_results(game: Game) -> QuerySet[Fixture]:
    return game.fixtures.filter(match__turn=game.turn).select_related("home", "away")


def undo(game: Game, session_id: int, by: User | None = None, reason: str = "") -> None:
    """Reopen the last session, with its orders and seed, and pause the game."""
    with locked(game):
        session = last_played(game)
        if session.pk != session_id:
            raise Refused(NOT_THE_LAST)
        heading = f"{session} was undone." + (f" Reason: {reason}" if reason else "")
        text = "\n".join([heading, *map(str, undone_results(game)), *later_changes(game)])
        for club in _new_managed_clubs(game):
            assert club.manager_id
            dismiss(
                club, club.manager_id, Club.Seat.COMPUTER, "The club's founding was undone.", by
            )

        present = load_state(game)
        restored = from_data(game.rulebook.Game, unpack(session.run.state_before))
        # Who runs a club, and what he calls it, is no part of a session.
        for number in restored.clubs.keys() & present.clubs.keys():
            for name in ("seat", "took_over", "name", "stadium", "nickname"):
                setattr(restored.clubs[number], name, getattr(present.clubs[number], name))
        tenures = Tenure.objects.filter(club__game=game)
        tenures.filter(first_turn__gt=game.turn).update(first_turn=game.turn)
        tenures.filter(last_turn=game.turn).update(last_turn=session.turn)

        before_undo(game, session)
        tell_of_undone_friendlies(game, present, restored)
        for model in reversed(list(apps.get_models())):
            if issubclass(model, Record):
                model._default_manager.filter(game=game, turn__gte=game.turn).delete()
        game.turn, game.status, game.hold_reason = session.turn, Game.Status.PAUSED, ""
        game.undone_fixtures = max(game.undone_fixtures, present.last_numbers["fixture"])
        game.save(update_fields=["turn", "status", "hold_reason", "undone_fixtures"])
        session.played_at, session.seed_is_public = None, True
        session.save(update_fields=["played_at", "seed_is_public"])
        game.open_session = session
        # Some fixtures and lots of both states may have been among the records just deleted.
        save_state(game, restored, to_data(present) | {"fixtures": [], "lots": []})
        log(game, text, by)
        # Seats or settings may have been changed since the seed was published.
        orders = orders_in_force(game, session.season, session.number)
        if digest(restored, gather_inputs(game, orders)) != session.played_from:
            replace_public_seed(game)


def _new_managed_clubs(game: Game) -> QuerySet[Club]:
    """Those that the last run founded, and that someone has taken over since."""
    existing = [
        club["number"] for club in unpack(last_played(game).run.state_before)["clubs"].values()
    ]
    return game.clubs.exclude(number__in=existing).exclude(manager=None).select_related("manager")
