"""The Job Centre, an invitation's page, and a new manager's naming of their club."""

from allauth.core import ratelimit
from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.cache import cache_control, never_cache

from clubs import recruitment
from clubs.models import Application, Club
from clubs.seats import free_clubs
from engine.names.validity import MAX_NAME_LENGTH
from gamemaster import seats
from gamemaster.club_names import choose_names
from web.common.forms import ClubChoice, offer_clubs, showing_problems
from web.common.requests import GameRequest, game_page, manager_page

NAMES = ("name", "stadium", "nickname")


class NamesForm(forms.Form):
    name = forms.CharField(label="Club name", max_length=MAX_NAME_LENGTH, required=False)
    stadium = forms.CharField(max_length=MAX_NAME_LENGTH, required=False)
    nickname = forms.CharField(max_length=MAX_NAME_LENGTH, required=False)

    def wanted(self) -> dict[str, str]:
        return {field: self.cleaned_data[field] for field in NAMES}


class JoinForm(NamesForm):
    club = ClubChoice(None, empty_label=None, label="Club to take over")


class ApplicationForm(forms.Form):
    name = forms.CharField(label="Your name", max_length=80)
    email = forms.EmailField(max_length=254, help_text="Only this game's GMs see it.")
    club = ClubChoice(None, required=False, empty_label="Any club")
    message = forms.CharField(
        label="A word for the GM",
        max_length=1000,
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )


@cache_control(private=True)  # Its list of clubs changes when an invitation expires.
@game_page
def job_centre(request: GameRequest) -> HttpResponse:
    game, http = request.game, request.http
    clubs = recruitment.unpromised_clubs(game)
    user = request.user if http.user.is_authenticated else None
    form = ApplicationForm(request.posted)
    offer_clubs(form, clubs)
    if user:
        del form.fields["name"], form.fields["email"]
    if form.is_valid():
        if refusal := ratelimit.consume_or_429(http, action="signup"):
            return refusal
        known = {"name": user.username, "email": user.email} if user else {}
        application = Application(game=game, user=user, **form.cleaned_data, **known)
        with showing_problems(form):
            recruitment.apply(application)
            return redirect(application)
    return request.render(
        "public/clubs/job_centre.html",
        {
            "form": form,
            "clubs": clubs,
            "applied": user and game.applications.filter(user=user, status="waiting").first(),
        },
    )


@never_cache
@game_page
def application(request: GameRequest, token: str) -> HttpResponse:
    found = get_object_or_404(request.game.applications, token=token)
    invitation = request.game.invitations.live().filter(application=found).first()
    return request.render(
        "public/clubs/application.html", {"application": found, "invitation": invitation}
    )


@never_cache
@game_page
def join(request: GameRequest, token: str) -> HttpResponse:
    game, http = request.game, request.http
    if request.own_club:
        messages.info(http, f"You manage {request.own_club}, and can have one club in a game.")
        return redirect("desk:desk", game.slug)
    invitation = game.invitations.live().filter(token=token).first()
    why = recruitment.why_no_club(invitation) if invitation else recruitment.SPENT
    if invitation is None or why:
        return request.render("public/clubs/join.html", {"spent": why}, status=404)
    if not http.user.is_authenticated:
        http.session["invitation"] = token
        return request.render("public/clubs/join.html", {"invitation": invitation})

    form = JoinForm(request.posted)
    clubs = recruitment.clubs_on_offer(invitation)
    offered = free_clubs(game).filter(pk__in=[club.pk for club in clubs])
    offer_clubs(form, offered)
    form.fields["club"].error_messages["invalid_choice"] = "That club has just been taken."
    if form.is_valid():
        with showing_problems(form):
            seats.join(invitation, form.cleaned_data["club"], request.user, form.wanted())
            messages.success(http, f"Welcome to {game.clubs.get(manager=request.user)}.")
            return redirect("desk:desk", game.slug)
    return request.render("public/clubs/join.html", {"invitation": invitation, "form": form})


@manager_page
def name_club(request: GameRequest, club: Club) -> HttpResponse:
    form = NamesForm(request.posted, initial={field: getattr(club, field) for field in NAMES})
    if form.is_valid():
        with showing_problems(form):
            choose_names(club, request.user, form.wanted())
            messages.success(request.http, "Your club has its new names.")
            return redirect("desk:desk", request.game.slug)
    return request.render("public/clubs/name_club.html", {"form": form, "club": club})
