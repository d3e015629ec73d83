"""Inviting the managers that came with a league's clubs sheet."""

from dataclasses import dataclass

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.template.defaultfilters import pluralize

from clubs import listed_managers
from clubs.listed_managers import MAIL_LIMIT, Invited
from clubs.models import ListedManager
from clubs.models.recruitment import MAX_ADDRESS_LENGTH
from clubs.seats import league_clubs
from engine.names.validity import MAX_NAME_LENGTH
from leagues.mail import INVITATION
from leagues.models import Mail
from web.common.requests import GameRequest
from web.console.pages import button_response, form_response, gm_page

BACK = "admin:managers"


class ListedManagerForm(forms.Form):
    name = forms.CharField(max_length=MAX_NAME_LENGTH)
    email = forms.EmailField(
        label="Email address",
        max_length=MAX_ADDRESS_LENGTH,
        required=False,
        help_text="Only this game's GMs see it. With no address, you get a link to pass on.",
    )
    replaces = forms.IntegerField(required=False, widget=forms.HiddenInput)

    def clean_name(self) -> str:
        return " ".join(self.cleaned_data["name"].split())


@dataclass(frozen=True)
class Line:
    """One person on the Managers page."""

    listed: ListedManager
    link: str  # Empty if they have no invitation that works.
    mail: Mail | None


def lines(request: GameRequest) -> list[Line]:
    game = request.game
    mail = {each.about: each for each in game.mail.filter(kind=INVITATION)}
    links = {
        each.pk: request.http.build_absolute_uri(each.get_absolute_url())
        for each in game.invitations.live()
    }
    return [
        Line(listed, links.get(listed.invitation_id or 0, ""), mail.get(listed.invitation_id))
        for listed in listed_managers.listed_managers(game)
    ]


@gm_page
def invite_all(request: GameRequest) -> HttpResponse:
    def act() -> str:
        return _in_words(listed_managers.invite_all(request.game, request.user))

    return button_response(request, act, BACK)


@gm_page
def invite_again(request: GameRequest, club: int) -> HttpResponse:
    found = get_object_or_404(league_clubs(request.game), number=club)
    listed = ListedManager.objects.filter(club=found).first() or ListedManager()
    initial = {"name": listed.name, "email": listed.email, "replaces": listed.invitation_id}
    form = ListedManagerForm(request.posted, initial=initial)

    def act() -> str:
        return _in_words(listed_managers.invite_again(found, by=request.user, **form.cleaned_data))

    return form_response(
        request,
        form,
        act,
        template="console/listed_manager.html",
        then=BACK,
        title=f"Invite the manager of {found}",
        intro="Any link that they were given before will stop working.",
        club=found,
    )


@gm_page
def remove(request: GameRequest, club: int) -> HttpResponse:
    def act() -> str:
        found = get_object_or_404(league_clubs(request.game), number=club)
        listed_managers.remove(found, request.user)
        return f"{found} can now be offered to someone else."

    return button_response(request, act, BACK)


def _in_words(invited: Invited) -> str:
    said = []
    if count := invited.mailed:
        said.append(f"{count} invitation{pluralize(count, ' is,s are')} being sent.")
    if count := invited.links:
        said.append(f"{count} link{pluralize(count, ' is,s are')} ready for you to pass on.")
    if count := invited.over_limit:
        said.append(f"You can mail {MAIL_LIMIT.count} a day, so send the other {count} tomorrow.")
    return " ".join(said) or "Everyone has been invited already, so nothing was sent."
