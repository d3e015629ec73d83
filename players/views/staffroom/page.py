"""The staffroom of whichever game this is, and what it adds to the desk's to-do list."""

from collections.abc import Callable
from typing import Any

from django.http import HttpResponse
from django.views.decorators.cache import never_cache

from clubs.models import Club
from clubs.pages import Visit, manager_page
from players.views.staffroom import manager, mswl
from players.views.staffroom.moves import own_state

PAGES: dict[str, Callable[[Visit, Club, Any], HttpResponse]] = {
    "mswl": mswl.staffroom,
    "manager": manager.staffroom,
}
CHORES: dict[str, Callable[[Club, Any], list[tuple[str, str]]]] = {
    "mswl": mswl.chores,
    "manager": manager.chores,
}


@never_cache
@manager_page
def staffroom(visit: Visit, club: Club) -> HttpResponse:
    return PAGES[visit.game.rules](visit, club, own_state(club))


def staffroom_chores(club: Club, state: Any) -> list[tuple[str, str]]:
    """Each thing to do, with its address. `state` need hold no squad but the club's own."""
    return CHORES[club.game.rules](club, state)
