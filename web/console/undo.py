"""The pages that undo the last session, and then reopen the orders of some clubs."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from auctions.bids import open_lots
from auctions.lapses import pending_offers
from engine.problems import Refused
from gamemaster import undo as undoing
from gamemaster.rulings.reopening import reopen_clubs
from leagues.lock import locked
from leagues.sessions import chosen_deadlines
from web.common.forms import SessionForm, set_choices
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
        return f"{session} was undone, and the game is paused."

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


class ReopenForm(SessionForm, ReasonForm):
    clubs = forms.TypedMultipleChoiceField(coerce=int, widget=forms.CheckboxSelectMultiple)
    bids = forms.BooleanField(
        label="Reopen their bids too",
        required=False,
        help_text="They have seen every other bid, so do this only to put right a real mistake.",
    )
    field_order = ["clubs", "bids", "reason"]

    def __init__(self, request: GameRequest) -> None:
        game = request.game
        super().__init__(request.posted, initial=SessionForm.now(game))
        clubs = game.clubs.filter(active=True).select_related("manager")
        choices = [
            (club.number, f"{club} ({club.manager})" if club.manager else club.name)
            for club in sorted(clubs, key=lambda club: (club.manager is None, club.name))
        ]
        set_choices(self.fields["clubs"], choices)
        if not open_lots(game).exists():
            del self.fields["bids"]


@gm_page
def reopen(request: GameRequest) -> HttpResponse:
    game, session = request.game, request.game.open_session
    if not session.was_undone:
        messages.info(request.http, f"{session} has not been undone, so no orders are closed.")
        return redirect("admin:console", game.slug)
    form = ReopenForm(request)

    def act() -> str:
        data = form.cleaned_data
        bids = data.get("bids", False)
        return reopen_clubs(
            game, form.named, data["clubs"], data["reason"], request.user, bids=bids
        )

    return form_response(
        request,
        form,
        act,
        title=f"Reopen orders for {session.in_sentence}",
        intro="These clubs can then change their orders, and you can enter orders for them. Their "
        "managers are told. A match gets new dice only if the change affects it.",
        button="Reopen",
    )
