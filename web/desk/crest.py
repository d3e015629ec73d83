"""Uploading a club's crest."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from clubs.crests import drop_crest, upload_crest
from clubs.models import Club
from web.common.forms import showing_problems
from web.common.pictures import PictureField
from web.common.requests import GameRequest, manager_page


class CrestForm(forms.Form):
    picture = PictureField("New crest", "A square one with a clear background looks best.")


@manager_page
def crest(request: GameRequest, club: Club) -> HttpResponse:
    http = request.http
    dropping = "drop" in http.POST
    form = forms.Form(http.POST) if dropping else CrestForm(request.posted, http.FILES or None)
    if form.is_valid():
        with showing_problems(form):
            if dropping:
                drop_crest(club, request.user)
                messages.success(http, "Your crest has been removed.")
            else:
                upload_crest(club, form.cleaned_data["picture"], request.user)
                messages.success(http, f"{club} have a new crest.")
            return redirect(club)
    return request.render("desk/crest.html", {"club": club, "form": form})
