"""Undo, and the audit."""

from typing import Any

from django import forms
from django.http import HttpResponse

from auctions.lapses import pending_offers
from clubs.pages import Visit
from engine.problems import Refused
from gamemaster import undo as undoing
from gamemaster.admin.pages import ReasonForm, SessionForm, form_page, gm_page
from gamemaster.audit import audit as run_audit
from leagues.lock import locked


class UndoForm(SessionForm, ReasonForm):
    listed = forms.IntegerField(widget=forms.HiddenInput)  # How many later changes he was shown.


@gm_page
def undo(visit: Visit) -> HttpResponse:
    game = visit.game
    if game.turn == 0:
        return visit.render("admin/undo.html", {"title": "Undo"})
    session, changes = undoing.last_played(game), undoing.later_changes(game)
    data = visit.posted
    seen = data.get("listed") if data else None
    if data:
        # A refusal shows the list as it now is, so the next press must be judged by that.
        data = data.copy()
        data["listed"] = str(len(changes))

    def act(cleaned: dict[str, Any]) -> str:
        with locked(game):
            if game.turn == session.run_turn and seen != str(len(undoing.later_changes(game))):
                raise Refused("More has happened since you opened this page. Read the list again.")
            undoing.undo(game, cleaned["session"], visit.user, cleaned["reason"])
        return f"{session} is open again, and the game is paused."

    return form_page(
        visit,
        UndoForm(data, initial={"session": session.pk, "listed": len(changes)}),
        act,
        template="admin/undo.html",
        title=f"Undo {str(session).lower()}?",
        button="Undo the session",
        danger=True,
        results=undoing.undone_results(game),
        changes=changes,
        offers=pending_offers(game).exists(),
        new_season=session.season != game.open_session.season,
    )


@gm_page
def audit(visit: Visit) -> HttpResponse:
    game = visit.game
    result = run_audit(game, replay_from_turn=game.turn) if visit.posted is not None else None
    return visit.render("admin/audit.html", {"title": "Audit", "result": result})
