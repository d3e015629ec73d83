"""The audit, of all but the older matches."""

from django.http import HttpResponse

from clubs.pages import Visit
from gamemaster.admin.pages import gm_page
from gamemaster.audit import audit


@gm_page
def audit_page(visit: Visit) -> HttpResponse:
    game = visit.game
    result = audit(game, replay_from_turn=game.turn) if visit.posted is not None else None
    return visit.render("admin/audit.html", {"title": "Audit", "result": result})
