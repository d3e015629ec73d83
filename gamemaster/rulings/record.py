"""Recording a ruling, so that it is public and can be taken back."""

from collections.abc import Collection

from django.contrib.auth.models import User
from django.db.models import Max

from engine.problems import Problem, Refused
from gamemaster.models import Ruling
from leagues.documents import Data
from leagues.log import log
from leagues.mail import queue_mail
from leagues.models import Game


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
    """Store and log the ruling, and tell the managers of `clubs`. The caller holds the lock.

    `text` says in whole sentences what was done.
    """
    reason = " ".join(reason.split())
    if not reason:
        raise Refused(Problem("reason", "Give a reason. Everyone will be able to read it."))
    last = game.rulings.aggregate(last=Max("number", default=0))["last"]
    ruling = game.rulings.create(
        turn=game.turn,
        number=last + 1,
        kind=kind,
        text=text,
        reason=reason,
        clubs=sorted(clubs),
        terms=terms or {},
        reverses=reverses,
    )
    line = f"{text} Reason: {reason}"
    log(game, line, by, clubs)
    for manager in User.objects.filter(clubs__game=game, clubs__number__in=clubs):
        queue_mail(game, manager, "ruling", "A ruling by the GM", line)
    return ruling
