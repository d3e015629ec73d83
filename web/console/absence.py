"""The GM records a notice of absence that a manager gave outside the site."""

from django import forms
from django.http import HttpResponse

from clubs.models import Club
from matches.absence import (
    absence_rule,
    list_sessions,
    record_notice,
    sessions_away,
    sessions_to_miss,
)
from web.common.forms import SessionForm, set_choices
from web.common.requests import GameRequest
from web.console.managers import league_club
from web.console.pages import form_response, gm_page


class AbsenceForm(SessionForm):
    away = forms.TypedMultipleChoiceField(
        label="The manager will miss",
        coerce=int,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Tick at least one session."},
    )

    def __init__(self, request: GameRequest, club: Club) -> None:
        super().__init__(request.posted, initial=self.now(request.game))
        field, sessions = self.fields["away"], sessions_to_miss(club.game)
        set_choices(field, [(number, each.name) for number, each in sessions.items()])
        if given := sessions_away(club):
            field.help_text = f"Notice stands for {list_sessions(club.game, given)}."


@gm_page
def record_absence(request: GameRequest, club: int) -> HttpResponse:
    found = league_club(request, club)
    form = AbsenceForm(request, found)

    def act() -> str:
        return record_notice(found, form.named, form.cleaned_data["away"], request.user)

    rule = absence_rule(request.game)
    intro = "The club gets no NMR for these sessions. This is logged, and its manager is mailed."
    if rule.notice_hours:
        intro += f" You judge whether the notice came {rule.notice_hours} hours ahead."
    return form_response(
        request,
        form,
        act,
        title=f"Notice of absence for {found}",
        intro=intro,
        button="Record the notice",
    )
