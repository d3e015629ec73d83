"""The GM starts or pauses a game, postpones its deadline, or runs a session at once."""

from datetime import UTC, date, datetime, timedelta

from django import forms
from django.http import HttpResponse
from django.utils import timezone

from auctions.bids import open_lots
from auctions.deals import due_at_deadline
from engine.problems import Problem, Refused
from gamemaster import controls
from matches.absence import excused_clubs
from matches.missing_orders import missing_clubs
from web.common.forms import SessionForm
from web.common.requests import GameRequest
from web.console.pages import button_response, form_response, gm_page

MAX_POSTPONEMENT = timedelta(days=365)
TOO_FAR = "A deadline can be at most a year away. Pause the game instead."


class LocalTimeField(forms.DateTimeField):
    """Accepts a time that a clock change repeats or skips, which Django's field refuses.

    It reads such a time in the same way as `DeadlineSchedule`.
    """

    def to_python(self, value: str | date | None) -> datetime | None:
        zone = timezone.get_current_timezone()
        with timezone.override(UTC):
            typed: datetime | None = super().to_python(value)
        return typed.replace(tzinfo=zone) if typed and typed.tzinfo is UTC else typed


class PostponeForm(SessionForm):
    deadline = LocalTimeField(
        label="New deadline",
        widget=forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M"),
    )


@gm_page
def start(request: GameRequest) -> HttpResponse:
    def act() -> str:
        game = request.game
        controls.start(game, request.user)
        assert game.open_session.deadline
        return f"The next deadline is {game.rhythm.local_time(game.open_session.deadline)}."

    return button_response(request, act)


@gm_page
def pause(request: GameRequest) -> HttpResponse:
    def act() -> str:
        controls.pause(request.game, request.user)
        if request.game.open_session.was_undone:
            return "The game is paused."
        return "The game is paused. Managers can still send orders."

    return button_response(request, act)


@gm_page
def run_now(request: GameRequest) -> HttpResponse:
    game, session = request.game, request.game.open_session
    form = SessionForm(request.posted, initial=SessionForm.now(game))

    def act() -> str:
        controls.run_now(game, form.named, request.user)
        return f"You have run {session.in_sentence}."

    return form_response(
        request,
        form,
        act,
        template="console/run_now.html",
        title=f"Run {session.in_sentence} now?",
        button="Run now",
        session=session,
        early=controls.is_early(session, request.arrived),
        undone=session.was_undone,
        missing=missing_clubs(game).select_related("manager"),
        excused=set(excused_clubs(game).values_list("pk", flat=True)),
        lots=open_lots(game).count(),
        unanswered=due_at_deadline(game),
    )


@gm_page
def postpone(request: GameRequest) -> HttpResponse:
    game, session = request.game, request.game.open_session

    def act() -> str:
        if form.cleaned_data["deadline"] > request.arrived + MAX_POSTPONEMENT:
            raise Refused(Problem("deadline", TOO_FAR))
        return controls.postpone(game, form.named, form.cleaned_data["deadline"], request.user)

    if game.is_ticking:
        suggested = game.rhythm.first_after(
            max(session.deadline or request.arrived, request.arrived)
        )
        title, button = f"Postpone {session.in_sentence}", "Move the deadline"
    else:
        suggested = controls.deadline_on_starting(game, request.arrived)
        title, button = f"Choose the deadline for {session.in_sentence}", "Set the deadline"
    with timezone.override(game.rhythm.zone):
        form = PostponeForm(request.posted, initial=SessionForm.now(game) | {"deadline": suggested})
        form.fields["deadline"].help_text = f"In the game's time zone, {game.time_zone}."
        return form_response(
            request,
            form,
            act,
            title=title,
            intro=f"Only this deadline moves. Later ones keep to the rhythm: {game.rhythm}.",
            button=button,
        )
