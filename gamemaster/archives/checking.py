"""Checks that an imported game can be played, since its file may have been edited."""

from typing import NoReturn

from django.core.exceptions import ObjectDoesNotExist
from django.urls import NoReverseMatch, reverse
from django.utils import timezone
from pydantic import ValidationError

from auctions.bids import read_bids
from auctions.models import Bids
from auctions.state import load_state
from engine.failures import where_it_failed
from engine.game import AnyGame
from engine.inputs import Inputs
from engine.problems import Refused
from gamemaster.audit import audit
from gamemaster.models import Run
from gamemaster.packing.package import DAMAGED
from leagues.documents import from_data, unpack
from leagues.models import Game
from leagues.rolls import read_rolled, undone_rolls
from matches.models import Orders
from matches.orders import read_orders

MAX_FAULTS_SHOWN = 5


def check_readable(game: Game) -> None:
    """Read all that the site's shared pages and its worker will read from the game."""
    rulebook = game.rulebook
    try:
        game.rhythm.deadline_after_run(timezone.now())
        for key in game.sessions.values_list("season", "number"):
            reverse("public:session", args=["any-game", *key])  # It has no slug of its own yet.
        chosen = [load_state(game).settings]
        planned = filter(None, [game.next_settings, *game.later_settings.values()])
        chosen += [from_data(rulebook.Settings, each) for each in planned]
        for seats in game.seatrecords.all():
            from_data(list[int], seats.computer_clubs)
        _read_what_undo_needs(game)
    except ValidationError as error:
        _refuse([f"At {'.'.join(map(str, e['loc']))}: {e['msg']}." for e in error.errors()])
    except (ObjectDoesNotExist, NoReverseMatch, StopIteration, AttributeError) as error:
        raise Refused(DAMAGED) from error
    problems = [problem for each in chosen for problem in rulebook.check_settings(each)]
    if errors := [f"Rule setting {problem}" for problem in problems if not problem.warning]:
        _refuse(errors)


def check_playable(game: Game) -> None:
    """The game must pass the audit, and a copy must play the open session and the last one."""
    if faults := audit(game).faults:
        _refuse(faults)
    _try_session(game, load_state(game))
    if last := game.last_played:
        _try_session(game, from_data(game.rulebook.Game, unpack(last.run.state_before)))


def _read_what_undo_needs(game: Game) -> None:
    for packed in Run.objects.filter(game=game).values_list("state_before", flat=True).iterator(20):
        from_data(game.rulebook.Game, unpack(packed))
    for runs in (Run.objects.filter(game=game), game.undone_runs):
        for packed in runs.values_list("rolled", flat=True).iterator(20):
            read_rolled(game, packed)
    for orders in Orders.objects.filter(club__game=game).iterator():
        read_orders(game, orders)
        if orders.known_fixtures is not None:
            from_data(list[int], orders.known_fixtures)
    for bids in Bids.objects.filter(game=game).iterator():
        read_bids(bids)


def _try_session(game: Game, state: AnyGame) -> None:
    undone = undone_rolls(game, (state.season, state.session.number))
    try:
        game.rulebook.resolve(state, Inputs(undone=undone), "a trial")
    except Exception as error:
        name = f"Season {state.season}, {state.session.name.lower()},"
        # There are no orders or bids in a trial, so a refusal gives nothing away.
        reasons = error.reasons if isinstance(error, Refused) else ""
        _refuse([f"{name} can't be played.", *filter(None, [where_it_failed(error), reasons])])


def _refuse(faults: list[str]) -> NoReturn:
    more = len(faults) - MAX_FAULTS_SHOWN
    shown = [*faults[:MAX_FAULTS_SHOWN], *([f"Other faults found: {more:,}."] if more > 0 else [])]
    raise Refused(f"The game in the file is damaged, so nothing was imported. {' '.join(shown)}")
