"""Takes the game lock for a manager's request."""

from collections.abc import Iterator
from contextlib import contextmanager

from clubs.models import Club
from engine.problems import Refused
from leagues.lock import locked


@contextmanager
def locked_for(club: Club, *, shared: bool = False) -> Iterator[None]:
    """Hold the game lock. Refuse if the manager lost the club while the request was waiting."""
    with locked(club.game, shared=shared):
        if not Club.objects.filter(pk=club.pk, manager=club.manager_id).exists():
            raise Refused(f"You no longer manage {club}, so nothing was changed.")
        yield
