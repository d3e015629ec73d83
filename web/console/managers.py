"""The GM's pages about each club's manager: invitations, applications, stand-ins and absences."""

from urllib.parse import urlsplit

from django import forms
from django.contrib.auth.models import User
from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from clubs import recruitment
from clubs.divisions import with_division_names
from clubs.models import Application, Club
from clubs.seats import appoint, hand_over, league_clubs, present_tenure
from gamemaster import seats
from gamemaster.club_names import veto_names
from gamemaster.rulings.absences import record_notice
from matches.absence import absence_rule, list_sessions, sessions_away, sessions_to_miss
from web.common.forms import ClubChoice, offer_clubs, set_choices
from web.common.requests import GameRequest
from web.console import listed_managers
from web.console.pages import ReasonForm, button_response, form_response, gm_page
from web.console.rulings import RulingForm

BACK = "admin:managers"


class InvitationForm(forms.Form):
    club = ClubChoice(None, required=False, empty_label="Let them choose")
    places = forms.IntegerField(
        label="How many people",
        min_value=1,
        help_text="One link can serve a whole group. A link to a named club is for one person.",
    )
    note = forms.CharField(
        label="Who it is for", max_length=80, required=False, help_text="Only GMs see this."
    )


class AcceptForm(forms.Form):
    club = ClubChoice(None, empty_label=None)


class DismissalForm(ReasonForm):
    manager = forms.IntegerField(widget=forms.HiddenInput)
    seat = forms.ChoiceField(
        label="Afterwards",
        initial=Club.Seat.VACANT,
        widget=forms.RadioSelect,
        choices=[
            (Club.Seat.VACANT, "A caretaker picks the team, and never sells or bids"),
            (Club.Seat.COMPUTER, "The computer runs the club in full"),
        ],
    )


class StandInForm(forms.Form):
    user = forms.CharField(
        label="Stand-in's username",
        max_length=150,
        required=False,
        help_text="Anyone with an account on this site. Leave it blank for no stand-in.",
    )

    def clean_user(self) -> User | None:
        name = self.cleaned_data["user"]
        user = User.objects.filter(username__iexact=name, is_active=True).first()
        if name and user is None:
            raise forms.ValidationError(f"Nobody here has the username {name}.")
        return user


class AbsenceForm(RulingForm):
    away = forms.TypedMultipleChoiceField(
        label="The manager will miss",
        coerce=int,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Tick at least one session."},
    )
    field_order = ("away",)

    def __init__(self, request: GameRequest, club: Club) -> None:
        super().__init__(request)
        field, sessions = self.fields["away"], sessions_to_miss(club.game)
        set_choices(field, [(number, each.name) for number, each in sessions.items()])
        if given := sessions_away(club):
            field.help_text = f"Notice stands for {list_sessions(club.game, given)}."


def league_club(request: GameRequest, number: int) -> Club:
    return get_object_or_404(league_clubs(request.game), number=number)


@gm_page
def managers(request: GameRequest) -> HttpResponse:
    game = request.game
    free = recruitment.unpromised_clubs(game)
    club = request.http.GET.get("club")
    initial = {"club": club, "places": 1 if club else free.count()}
    form = InvitationForm(request.posted, initial=initial)
    offer_clubs(form, free)

    def act() -> str:
        data = form.cleaned_data
        recruitment.invite(game, data["club"], data["places"], data["note"], request.user)
        return "The link is ready. Copy it, and send it however you like."

    clubs = league_clubs(game).select_related("manager", "stand_in__user")
    invitations = game.invitations.live().filter(listed_manager=None)
    listed = listed_managers.lines(request)
    return form_response(
        request,
        form,
        act,
        template="console/managers.html",
        then=BACK,
        title="Managers",
        clubs=clubs.order_by("league", "division", "name"),
        local=urlsplit(request.http.build_absolute_uri()).hostname in ("127.0.0.1", "localhost"),
        listed=listed,
        uninvited=sum(line.listed.invitation is None for line in listed),
        any_free=free.exists(),
        invitations=[
            (
                each,
                request.http.build_absolute_uri(each.get_absolute_url()),
                recruitment.why_no_club(each),
            )
            for each in invitations.select_related("club", "application")
        ],
        applications=game.applications.filter(status=Application.Status.WAITING).select_related(
            "club"
        ),
    )


@gm_page
def withdraw(request: GameRequest, invitation: int) -> HttpResponse:
    def act() -> str:
        found = get_object_or_404(request.game.invitations, pk=invitation)
        recruitment.withdraw(found, request.user)
        return "That link no longer works."

    return button_response(request, act, BACK)


@gm_page
def accept(request: GameRequest, application: int) -> HttpResponse:
    found = get_object_or_404(request.game.applications, pk=application)
    form = AcceptForm(request.posted, initial={"club": found.club_id})
    offer_clubs(form, recruitment.unpromised_clubs(request.game))

    def act() -> str:
        recruitment.accept(found, form.cleaned_data["club"], request.user)
        if found.user:
            return f"{found.name} now manages {form.cleaned_data['club']}."
        return f"Send {found.name} the link below. It is on their application's page too."

    return form_response(
        request, form, act, then=BACK, title=f"Accept {found.name}", button="Accept"
    )


@gm_page
def decline(request: GameRequest, application: int) -> HttpResponse:
    def act() -> str:
        found = get_object_or_404(request.game.applications, pk=application)
        recruitment.decline(found, request.user)
        return "The application is declined."

    return button_response(request, act, BACK)


@gm_page
def seat(request: GameRequest, club: int) -> HttpResponse:
    found = get_object_or_404(with_division_names(league_clubs(request.game)), number=club)
    context = {"title": found.name, "club": found, "tenure": present_tenure(found)}
    return request.render("console/seat.html", context | {"session": request.game.open_session})


@gm_page
def take_club(request: GameRequest, club: int) -> HttpResponse:
    def act() -> str:
        found = league_club(request, club)
        appoint(found, request.user, request.user)
        return f"You now manage {found}. You can name it from your desk."

    return button_response(request, act, BACK)


@gm_page
def switch_seat(request: GameRequest, club: int, to: str) -> HttpResponse:
    def act() -> str:
        found = league_club(request, club)
        hand_over(found, to, request.user)
        return f"{found}: {found.get_seat_display().lower()}."

    return button_response(request, act, BACK)


@gm_page
def dismiss(request: GameRequest, club: int) -> HttpResponse:
    found = league_club(request, club)
    form = DismissalForm(request.posted, initial={"manager": found.manager_id or 0})

    def act() -> str:
        data = form.cleaned_data
        seats.dismiss(found, data["manager"], data["seat"], data["reason"], request.user)
        return f"{found} has no manager now. To find another, make an invitation to it."

    return form_response(
        request,
        form,
        act,
        then=BACK,
        title=f"Remove the manager of {found}?",
        intro="Their access ends at once. Their unplayed orders, bids and offers lapse, and any "
        "stand-in goes too.",
        button=f"Remove {found.manager or 'the manager'}",
        danger=True,
    )


@gm_page
def veto(request: GameRequest, club: int) -> HttpResponse:
    found = league_club(request, club)
    form = ReasonForm(request.posted)

    def act() -> str:
        veto_names(found, form.cleaned_data["reason"], request.user)
        return "The former names are back, and the manager can choose again."

    return form_response(
        request,
        form,
        act,
        then=BACK,
        title="Veto these names?",
        intro=f"{found.name}, of {found.stadium}, known as {found.nickname}.",
        button="Veto",
        danger=True,
    )


@gm_page
def stand_in(request: GameRequest, club: int) -> HttpResponse:
    found = league_club(request, club)
    present = User.objects.filter(standing_in__club=found).first()
    form = StandInForm(request.posted, initial={"user": present})

    def act() -> str:
        seats.name_stand_in(found, form.cleaned_data["user"], request.user)
        return f"The stand-in for {found} is now {form.cleaned_data['user'] or 'nobody'}."

    return form_response(
        request,
        form,
        act,
        then=BACK,
        title=f"Stand-in for {found}",
        intro="A stand-in can send the club's orders from a blank form, and do nothing else.",
        button="Save",
    )


@gm_page
def record_absence(request: GameRequest, club: int) -> HttpResponse:
    """For a notice of absence that a manager gave outside the site."""
    found = league_club(request, club)
    form = AbsenceForm(request, found)

    def act() -> str:
        data = form.cleaned_data
        return record_notice(found, form.named, data["away"], data["reason"], request.user)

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
        then="admin:rulings",
    )
