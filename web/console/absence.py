"""Recording a notice of absence that reached the GM another way."""

from typing import Any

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
from web.common.forms import SessionForm
from web.common.requests import GameRequest
from web.console.managers import league_club
from web.console.pages import form_page, gm_page


class AbsenceForm(SessionForm):
    away = forms.TypedMultipleChoiceField(
        label="The manager will miss",
        coerce=int,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Tick at least one session."},
    )

    def offer(self, club: Club) -> None:
        fields: dict[str, Any] = self.fields
        sessions = sessions_to_miss(club.game)
        fields["away"].choices = [(number, each.name) for number, each in sessions.items()]
        if given := sessions_away(club):
            fields["away"].help_text = f"Notice stands for {list_sessions(club.game, given)}."


@gm_page
def record_absence(request: GameRequest, club: int) -> HttpResponse:
    found = league_club(request, club)
    form = AbsenceForm(request.posted, initial=SessionForm.now(request.game))
    form.offer(found)

    def act(data: dict[str, Any]) -> str:
        return record_notice(found, form.named, data["away"], request.user)

    rule = absence_rule(request.game)
    intro = "The club gets no NMR for these sessions. This is logged, and its manager is mailed."
    if rule.notice_hours:
        intro += f" You judge whether the notice came {rule.notice_hours} hours ahead."
    return form_page(
        request,
        form,
        act,
        title=f"Notice of absence for {found}",
        intro=intro,
        button="Record the notice",
    )
