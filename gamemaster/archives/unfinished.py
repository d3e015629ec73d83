"""A game that is being imported. It is written in short steps, so that other games' saves go on.

Until it has passed its checks it is private, with no members and a slug that no address matches.
"""

import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from typing import TypeVar

from django.contrib.auth.models import User
from django.db.models import Model, QuerySet

from gamemaster.archives.contents import exported_models
from leagues.claims import claim
from leagues.models import Game

STEP_SECONDS = 0.2
DELETED_AT_ONCE = 500

Row = TypeVar("Row")


def claim_importing(*, wait: bool = True) -> AbstractContextManager[bool]:
    """The site has one unfinished game at most, and only the holder of this may touch it."""
    return claim("import", wait=wait)


def in_steps(rows: Iterable[Row]) -> Iterator[list[Row]]:
    """As many rows as can be read in a moment. Others can write while the next step is read."""
    step: list[Row] = []
    ends = time.monotonic() + STEP_SECONDS
    for row in rows:
        step.append(row)
        if time.monotonic() >= ends:
            yield step
            step, ends = [], time.monotonic() + STEP_SECONDS
    if step:
        yield step


def discard_unfinished() -> None:
    """Call this with the claim."""
    if game := Game.objects.filter(slug=Game.IMPORTING).first():
        *tables, _ = reversed(exported_models().items())
        for model, exported in tables:
            _delete(model._base_manager.filter(**{exported.game: game.pk}))
        _delete(User.objects.filter(username__startswith=Game.IMPORTING))
        game.delete()


def discard_abandoned() -> None:
    """Delete what an import left when its process was killed."""
    with claim_importing(wait=False) as claimed:
        if claimed:
            discard_unfinished()


def _delete(rows: QuerySet[Model]) -> None:
    ids = list(rows.order_by("-pk").values_list("pk", flat=True))
    for first in range(0, len(ids), DELETED_AT_ONCE):
        began = time.monotonic()
        batch = ids[first : first + DELETED_AT_ONCE]
        rows.model._base_manager.filter(pk__in=batch).only("pk").delete()
        time.sleep(time.monotonic() - began)  # SQLite has no queue, so a waiting save needs a gap.
