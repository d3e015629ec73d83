"""A manager's resignation."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from clubs.models import Club
from gamemaster import seats
from web.common.forms import showing_problems
from web.common.requests import GameRequest, manager_page


class ResignationForm(forms.Form):
    reason = forms.CharField(
        max_length=300, required=False, help_text="Optional. Everyone can read it in the log."
    )
    sure = forms.BooleanField(
        label="I understand that only the GM can give me the club back",
        error_messages={"required": "Tick this to resign."},
    )

    def clean_reason(self) -> str:
        return " ".join(self.cleaned_data["reason"].split()) or "None given."


@manager_page
def resign(request: GameRequest, club: Club) -> HttpResponse:
    http = request.http
    form = ResignationForm(request.posted)
    if form.is_valid():
        with showing_problems(form):
            seats.resign(club, request.user, form.cleaned_data["reason"], request.arrived)
            messages.success(http, f"You have resigned. Thank you for your time at {club}.")
            return redirect("public:game", request.game.slug)
    return request.render("desk/resign.html", {"form": form, "club": club})
