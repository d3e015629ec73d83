"""The page that undoes the last session, which first lists everything that will be lost."""

from django import forms
from django.http import HttpResponse

from auctions.lapses import pending_offers
from engine.problems import Refused
from gamemaster import undo as undoing
from leagues.lock import locked
from leagues.sessions import chosen_deadlines
from web.common.forms import SessionForm
from web.common.requests import GameRequest
from web.console.pages import ReasonForm, form_response, gm_page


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

    def act() -> str:
        # After a refusal the page shows the present list, so the form must carry its length.
        form.renew(listed=len(changes))
        with locked(game):
            if form.named != undoing.last_played(game).key:
                raise Refused(undoing.NOT_THE_LAST)
            if form.cleaned_data["listed"] != len(undoing.later_changes(game)):
                raise Refused("More has happened since you opened this page. Read the list again.")
            undoing.undo(game, session.pk, request.user, form.cleaned_data["reason"])
        return f"{session} is open again, and the game is paused."

    return form_response(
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
