"""The clubs' crests, and the page that removes one."""

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from gamemaster.rulings.crests import remove_crest
from web.common.requests import GameRequest
from web.console.pages import ReasonForm, form_response, gm_page


class RemovalForm(ReasonForm):
    crest = forms.CharField(widget=forms.HiddenInput, required=False)


@gm_page
def crests(request: GameRequest) -> HttpResponse:
    clubs = request.game.clubs.exclude(crest="").defer("detail").order_by("name")
    return request.render("console/crests.html", {"title": "Crests", "clubs": clubs})


@gm_page
def remove(request: GameRequest, club: int) -> HttpResponse:
    found = get_object_or_404(request.game.clubs, number=club)
    form = RemovalForm(request.posted, initial={"crest": found.crest})

    def act() -> str:
        data = form.cleaned_data
        return remove_crest(found, data["crest"], data["reason"], request.user)

    return form_response(
        request,
        form,
        act,
        template="console/remove_crest.html",
        then="admin:rulings",
        title=f"Remove the crest of {found}",
        intro="Its manager is told why, and can upload another. You can take this back in Rulings.",
        button="Remove the crest",
        danger=True,
        club=found,
    )
