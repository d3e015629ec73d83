"""Downloading your data, and deleting your account."""

from allauth.core import ratelimit
from django import forms
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from gamemaster.personal_data import deletion
from gamemaster.personal_data.download import personal_data
from leagues.arrival import arrival
from leagues.models import Game
from web.common.forms import showing_problems
from web.common.requests import logged_in_user, posted


class DeletionForm(forms.Form):
    password = forms.CharField(
        label="Your password",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(posted(request))
        self.request = request

    def clean_password(self) -> None:
        if not ratelimit.consume(self.request, action="reauthenticate"):
            raise forms.ValidationError("That is too many tries. Wait a minute.")
        if not logged_in_user(self.request).check_password(self.cleaned_data["password"]):
            raise forms.ValidationError("That is not your password.")


@login_required
@require_safe
def own_data(request: HttpRequest) -> HttpResponse:
    return render(request, "account/data.html")


@login_required
@require_safe
def download_data(request: HttpRequest) -> HttpResponse:
    return JsonResponse(
        personal_data(logged_in_user(request)),
        json_dumps_params={"indent": 1, "ensure_ascii": False},
        headers={"Content-Disposition": 'attachment; filename="far-post-data.json"'},
    )


@login_required
def delete_account(request: HttpRequest) -> HttpResponse:
    user, form = logged_in_user(request), DeletionForm(request)
    if form.is_valid():
        with showing_problems(form):
            deletion.delete_account(user, arrival())
            logout(request)
            messages.success(request, "Your account has been deleted.")
            response = redirect("public:home")
            response["Clear-Site-Data"] = '"storage"'  # The order form keeps edits there.
            return response
    leagues = user.games_run.filter(solo_player=None)
    context = {
        "form": form,
        "is_last_owner": deletion.is_last_owner(user),
        "clubs": user.clubs.filter(game__solo_player=None).select_related("game"),
        "solo_games": Game.objects.filter(solo_player=user),
        "left_without_gm": [game for game in leagues if game.gms.count() == 1],
    }
    return render(request, "account/delete.html", context)
