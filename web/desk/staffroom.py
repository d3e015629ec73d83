"""The staffroom of whichever game this is, and what it adds to the desk's to-do list."""

from collections.abc import Callable, Iterator
from typing import Any

from django.http import HttpResponse
from django.views.decorators.cache import never_cache

from clubs.models import Club
from web.common.chores import Chore
from web.common.requests import GameRequest, manager_page
from web.desk.move_pages import own_state
from web.manager.staffroom import chores, roster
from web.mswl import staffroom as mswl

PAGES: dict[str, Callable[[GameRequest, Club, Any], HttpResponse]] = {
    "mswl": mswl.staffroom,
    "manager": roster.staffroom,
}
CHORES: dict[str, Callable[[Club, Any], Iterator[Chore]]] = {
    "mswl": mswl.chores,
    "manager": chores.chores,
}


@never_cache
@manager_page
def staffroom(request: GameRequest, club: Club) -> HttpResponse:
    return PAGES[request.game.rules](request, club, own_state(club))


def staffroom_chores(club: Club, state: Any) -> list[Chore]:
    """`state` need hold no squad but the club's own."""
    return list(CHORES[club.game.rules](club, state))
