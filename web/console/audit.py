"""The audit, of all but the older matches."""

from django.http import HttpResponse

from gamemaster.audit import audit
from web.common.requests import Visit
from web.console.pages import gm_page


@gm_page
def audit_page(visit: Visit) -> HttpResponse:
    game = visit.game
    result = audit(game, replay_from_turn=game.turn) if visit.posted is not None else None
    return visit.render("console/audit.html", {"title": "Audit", "result": result})
