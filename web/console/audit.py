"""The audit, of all but the older matches."""

from django.http import HttpResponse

from gamemaster.audit import audit
from web.common.requests import GameRequest
from web.console.pages import gm_page


@gm_page
def audit_page(request: GameRequest) -> HttpResponse:
    game = request.game
    result = audit(game, replay_from_turn=game.turn) if request.posted is not None else None
    return request.render("console/audit.html", {"title": "Audit", "result": result})
