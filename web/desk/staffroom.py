"""The staffroom of whichever game this is, and what it adds to the desk's to-do list."""

from django.http import HttpResponse
from django.views.decorators.cache import never_cache

from clubs.models import Club
from engine.game import AnyGame
from web.common.chores import Chore
from web.common.requests import GameRequest, manager_page
from web.common.rule_sets import rule_set_of
from web.desk.move_pages import own_state


@never_cache
@manager_page
def staffroom(request: GameRequest, club: Club) -> HttpResponse:
    return rule_set_of(request.game).staffroom.page(request, club, own_state(club))


def staffroom_chores(club: Club, state: AnyGame) -> list[Chore]:
    """`state` needs only the club's own squad."""
    return list(rule_set_of(club.game).staffroom.desk_chores(club, state))
