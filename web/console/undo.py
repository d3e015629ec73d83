"""Undo, with a list of all that it takes back."""

from typing import Any

from django import forms
from django.http import HttpResponse

from auctions.lapses import pending_offers
from engine.problems import Refused
from gamemaster import undo as undoing
from leagues.lock import locked
from leagues.sessions import chosen_deadlines
from web.common.forms import SessionForm
from web.common.requests import GameRequest
from web.console.pages import ReasonForm, form_page, gm_page


class UndoForm(SessionForm, ReasonForm):
    listed = forms.IntegerField(widget=forms.HiddenInput)  # How many later changes were shown.


@gm_page
def undo(request: GameRequest) -> HttpResponse:
    game = request.game
    if game.turn == 0:
        return request.render("console/undo.html", {"title": "Undo"})
    session, changes = undoing.last_played(game), undoing.later_changes(game)
    initial = {"season": session.season, "session": session.number, "listed": len(changes)}
    form = UndoForm(request.posted, initial=initial)

    def act(data: dict[str, Any]) -> str:
        # A refusal shows the list as it now is, so the next press must be judged by that.
        form.renew(listed=len(changes))
        with locked(game):
            if form.named != undoing.last_played(game).key:
                raise Refused(undoing.NOT_THE_LAST)
            if data["listed"] != len(undoing.later_changes(game)):
                raise Refused("More has happened since you opened this page. Read the list again.")
            undoing.undo(game, session.pk, request.user, data["reason"])
        return f"{session} is open again, and the game is paused."

    return form_page(
        request,
        form,
        act,
        template="console/undo.html",
        title=f"Undo {str(session).lower()}?",
        button="Undo the session",
        danger=True,
        results=undoing.undone_results(game),
        changes=changes,
        offers=pending_offers(game).exists(),
        postponed=game.open_session.number in chosen_deadlines(game),
        new_season=session.season != game.open_session.season,
    )
