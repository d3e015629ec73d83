from django.http import Http404

from clubs.models import Club
from engine.manager.state import Game
from web.desk.move_pages import own_state


def managers_state(club: Club) -> Game:
    """For the pages that only this rule set has."""
    state = own_state(club)
    if not isinstance(state, Game):
        raise Http404
    return state
