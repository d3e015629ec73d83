"""Making a ruling: changing the state safely, and recording it so that it can be taken back."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.contrib.auth.models import User
from django.db.models import Max

from analysis.schedule import start_again
from auctions.moves import edit_state
from engine.corrections import refuse_new_faults
from engine.game import AnyGame
from engine.problems import Problem, Refused
from engine.results.consequences import TOPIC
from gamemaster.models import Ruling
from leagues.documents import Data
from leagues.log import log
from leagues.mail import queue_mail
from leagues.models import Game
from leagues.models.season import SessionKey
from leagues.sessions import require_named

NO_CHANGE = "You have changed nothing."
# An undo keeps what these kinds of ruling changed, so it keeps the rulings too.
KEPT_BY_UNDO = {"club names", "absence", "orders", "reopening", "crest"}


@contextmanager
def correct_state(game: Game, session: SessionKey) -> Iterator[AnyGame]:
    """Like `edit_state`, but refuses if `session` is not open or if the change fails the audit."""
    with edit_state(game) as state:
        require_named(game, session)
        known = game.rulebook.audit(state)
        yield state
        refuse_new_faults(state, game.rulebook.audit, known)


def clubs_told(state: AnyGame) -> set[int]:
    """The clubs that the engine has given a notice of what follows from a ruling."""
    return {each.club for each in state.journal.notices if each.club and each.topic == TOPIC}


def record_ruling(
    game: Game,
    kind: str,
    text: str,
    reason: str,
    by: User,
    *,
    clubs: Collection[int] = (),
    terms: Data | None = None,
    reverses: Ruling | None = None,
) -> Ruling:
    """Store the ruling, put it in the log and the news, and tell the managers of `clubs`.

    `text` says in whole sentences what was done. The caller holds the lock.
    """
    reason = " ".join(reason.split())
    if not reason:
        raise Refused(Problem("reason", "Give a reason. Everyone will be able to read it."))
    last = game.rulings.aggregate(last=Max("number", default=0))["last"]
    ruling = game.rulings.create(
        turn=0 if kind in KEPT_BY_UNDO else game.turn,
        number=last + 1,
        kind=kind,
        text=text,
        reason=reason,
        clubs=sorted(clubs),
        terms=terms or {},
        reverses=reverses,
    )
    gap = "\n" if "\n" in text else " "
    line, news = (f"{each}{gap}Reason: {reason}" for each in (text, ruling.summary))
    log(game, line, by, clubs)
    # An undo lists the news that it takes back.
    if kind not in KEPT_BY_UNDO:
        game.notices.create(turn=game.turn, in_run=False, topic=TOPIC, text=news, audience="public")
        start_again(game)
    for manager in User.objects.filter(clubs__game=game, clubs__number__in=clubs):
        queue_mail(game, manager, "ruling", "A ruling by the GM", line)
    return ruling
