"""Undoing the last session, together with every move that was made after it."""

from django.apps import apps
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.dispatch import Signal

from analysis.schedule import check_records_again
from auctions.after_undo import put_bids_aside
from auctions.lapses import before_undo
from auctions.listings import show_computer_listings
from auctions.state import load_state, save_state
from clubs.models import Club, Tenure
from engine.club_names import NEW_NAMES
from engine.game import AnyGame
from engine.journal import FRIENDLY_NEWS
from engine.names.spelling import same_name
from engine.problems import Refused
from gamemaster.reruns import put_settings_aside
from gamemaster.rulings.fixtures import follow_matches_back
from gamemaster.rulings.honours import move_titles_back
from gamemaster.seats import dismiss
from gamemaster.undone_runs import keep_run
from leagues.chat import queue_undo
from leagues.documents import from_data, to_data, unpack
from leagues.lock import locked
from leagues.log import log
from leagues.mail import queue_mail
from leagues.models import Game, Record, Session
from leagues.sessions import commit_new_seed, stop_clock
from matches.models import Fixture

# Lets a rule set's app react to an undo. It is sent inside the undo's transaction, before anything
# is deleted, with `game` and the engine's `present` and `restored` states.
undoing_session = Signal()

NOT_THE_LAST = "That is no longer the last session played, so nothing was changed."


def last_played(game: Game) -> Session:
    session = game.last_played
    if session is None:
        raise Refused(f"{game} has played no session, so there is nothing to undo.")
    return session


def later_changes(game: Game) -> list[str]:
    """What has happened since the last run, and would be taken back with it."""
    since = game.notices.filter(turn=game.turn, in_run=False)
    # A club keeps its new stadium and nickname.
    public = since.filter(audience="public").exclude(topic=NEW_NAMES, player=None)
    # A friendly is public, although only its two clubs get a notice of it.
    friendlies = since.filter(topic=FRIENDLY_NEWS).values_list("text", flat=True)
    former = _former_names(game)
    founded = _new_managed_clubs(game, former)
    return [
        *public.values_list("text", flat=True),
        *dict.fromkeys(friendlies),
        *(f"{club.manager} took over {club}, a new club." for club in founded),
        *(
            f"{former[club.number]} took the name {club}, which another club had."
            for club in _clubs_losing_names(game, former)
        ),
    ]


def undone_results(game: Game) -> QuerySet[Fixture]:
    return game.fixtures.filter(match__turn=game.turn).select_related("home", "away")


def undo(game: Game, session_id: int, by: User | None = None, reason: str = "") -> None:
    """Make the last session the open one again, with a new seed, and pause the game."""
    with locked(game):
        session = last_played(game)
        if session.pk != session_id:
            raise Refused(NOT_THE_LAST)
        heading = f"{session} was undone." + (f" Reason: {reason}" if reason else "")
        results = [f"Result taken back: {each}" for each in undone_results(game)]
        changes = [f"Also taken back: {each}" for each in later_changes(game)]
        keep_run(game, session)
        former = _former_names(game)
        for club in _new_managed_clubs(game, former):
            assert club.manager_id
            dismiss(
                club, club.manager_id, Club.Seat.COMPUTER, "The club's founding was undone.", by
            )

        present = load_state(game)
        restored = from_data(game.rulebook.Game, unpack(session.run.state_before))
        _keep_seats_and_names(game, present, restored, _clubs_losing_names(game, former))
        restored.keep_numbers(present)
        put_bids_aside(game, present)
        if present.season != restored.season:
            put_settings_aside(game, present)
        before_undo(game, session)
        follow_matches_back(game, present)
        move_titles_back(game, present, restored)
        undoing_session.send(game.rulebook, game=game, present=present, restored=restored)
        _reopen(game, session, present, restored)
        show_computer_listings(game, restored)
        check_records_again(game)
        commit_new_seed(game, "after an undo")
        log(game, "\n".join([heading, *results, *changes]), by)
        _tell_managers(game, [heading, *changes])
        queue_undo(game, session)


def _keep_seats_and_names(
    game: Game, present: AnyGame, restored: AnyGame, losing_names: list[Club]
) -> None:
    """An undo doesn't change who manages a club, or the names that they gave it."""
    for number in restored.clubs.keys() & present.clubs.keys():
        kept = ["seat", "took_over", "stadium", "nickname"]
        if all(club.number != number for club in losing_names):
            kept.append("name")
        for field in kept:
            setattr(restored.clubs[number], field, getattr(present.clubs[number], field))
    tenures = Tenure.objects.filter(club__game=game)
    tenures.filter(club__in=losing_names, last_turn=None).update(named_at=None)
    tenures.filter(first_turn__gt=game.turn).update(first_turn=game.turn)
    tenures.filter(last_turn=game.turn).update(last_turn=game.turn - 1)


def _reopen(game: Game, session: Session, present: AnyGame, restored: AnyGame) -> None:
    for model in reversed(list(apps.get_models())):
        if issubclass(model, Record):
            model._default_manager.filter(game=game, turn__gte=game.turn).delete()
    game.turn = session.turn
    game.save(update_fields=["turn"])
    session.played_at = None
    session.save(update_fields=["played_at"])
    game.open_session = session
    stop_clock(game)
    # Some competitions, fixtures and lots of both states may have been among those deleted.
    save_state(game, restored, to_data(present) | {"competitions": [], "fixtures": [], "lots": []})


def _tell_managers(game: Game, lines: list[str]) -> None:
    """Managers have had a report of the session, and must learn that it no longer counts."""
    advice = (
        "The game is paused, and the session will be played again. Your orders and bids stand, and "
        "are closed unless you are told that they have been reopened. A match keeps its result "
        "unless something that affects it is changed."
    )
    subject = f"{game.open_session} was undone"
    for manager in User.objects.filter(clubs__game=game):
        queue_mail(game, manager, "announcement", subject, "\n\n".join([*lines, advice]))


def _former_names(game: Game) -> dict[int, str]:
    """The name of every club that the last run began with, by number."""
    clubs = unpack(last_played(game).run.state_before)["clubs"].values()
    return {club["number"]: club["name"] for club in clubs}


def _new_managed_clubs(game: Game, former: dict[int, str]) -> QuerySet[Club]:
    """The clubs that the last run founded, and that someone has taken over since."""
    return game.clubs.exclude(number__in=former).exclude(manager=None).select_related("manager")


def _clubs_losing_names(game: Game, former: dict[int, str]) -> list[Club]:
    """The renamed clubs whose new name the undo gives back to another club."""
    staying = game.clubs.filter(active=True, number__in=former)
    renamed = {club.number: club for club in staying if club.name != former[club.number]}
    taken = [name for number, name in former.items() if number not in renamed]
    losing = []
    while clashes := [
        club for club in renamed.values() if any(same_name(club.name, name) for name in taken)
    ]:
        losing += [renamed.pop(club.number) for club in clashes]
        taken += [former[club.number] for club in clashes]
    return losing
