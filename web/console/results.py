"""The pages on which a GM deducts or awards points, and awards a match."""

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from engine.results.rulings import MAX_GOALS, MAX_POINTS, USUAL_GOALS
from gamemaster.rulings import results
from matches.models import Fixture
from matches.queries import listed
from matches.standings import tables
from web.common.forms import set_choices
from web.common.requests import GameRequest
from web.common.url_params import chosen_session
from web.console.pages import form_response, gm_page
from web.console.rulings import RulingForm


class PointsForm(RulingForm):
    club = forms.ChoiceField(label="Club and table")
    kind = forms.ChoiceField(
        label="What to do",
        choices=[("deduct", "Deduct points"), ("award", "Award points")],
        initial="deduct",
        widget=forms.RadioSelect,
    )
    points = forms.IntegerField(min_value=1, max_value=MAX_POINTS)
    field_order = ("club", "kind", "points", "reason")

    def __init__(self, request: GameRequest) -> None:
        super().__init__(request)
        game = request.game
        places = [
            (
                table.title,
                [
                    (f"{table.competition.key}:{row.club.number}", f"{row.club} · {table.title}")
                    for row in sorted(table.rows, key=lambda row: row.club.name)
                ],
            )
            for table in tables(game.competitions.filter(season=game.open_session.season))
        ]
        set_choices(self.fields["club"], [("", "Choose a club"), *places])
        self.fields["reason"].help_text = "Everyone can read this under the table and in the log."


class AwardForm(RulingForm):
    winner = forms.TypedChoiceField(label="Award it to", coerce=int, widget=forms.RadioSelect)
    goals = forms.IntegerField(
        label="The winner's goals",
        min_value=1,
        max_value=MAX_GOALS,
        initial=USUAL_GOALS,
        help_text="The other side gets none.",
    )
    field_order = ("winner", "goals", "reason")

    def __init__(self, request: GameRequest, fixture: Fixture) -> None:
        super().__init__(request)
        set_choices(self.fields["winner"], [(club.number, club.name) for club in fixture.clubs])
        self.fields["reason"].help_text = "Everyone can read this on the report and in the log."


@gm_page
def points(request: GameRequest) -> HttpResponse:
    form = PointsForm(request)

    def act() -> str:
        data = form.cleaned_data
        key, _, club = data["club"].partition(":")
        change = -data["points"] if data["kind"] == "deduct" else data["points"]
        return results.adjust_points(
            request.game, form.named, key, int(club), change, data["reason"], request.user
        )

    return form_response(
        request,
        form,
        act,
        then="admin:rulings",
        title="Deduct or award points",
        intro="The table changes at once, and so does any title, prize, promotion or place in a "
        "draw that came from it.",
        button="Change the points",
    )


@gm_page
def choose_match(request: GameRequest) -> HttpResponse:
    """One session's results. It is the latest that has any, unless `?session=` names another."""
    game = request.game
    played = game.fixtures.filter(season=game.open_session.season).exclude(home_goals=None)
    played = played.exclude(competition__kind="friendly")
    sessions = sorted(played.order_by().values_list("session", flat=True).distinct(), reverse=True)
    session = chosen_session(request, sessions, None) or 0
    context = {
        "title": "Award a match",
        "sessions": sessions,
        "session": session,
        "fixtures": listed(played.filter(session=session)),
    }
    return request.render("console/choose_match.html", context)


@gm_page
def award_match(request: GameRequest, fixture: int) -> HttpResponse:
    game = request.game
    match = get_object_or_404(listed(game.fixtures.exclude(home_goals=None)), number=fixture)
    form = AwardForm(request, match)

    def act() -> str:
        winner, goals, reason = (form.cleaned_data[name] for name in ("winner", "goals", "reason"))
        return results.award_match(game, form.named, fixture, winner, goals, reason, request.user)

    occasion = ". ".join(
        filter(None, [f"{match.competition}, {match.round}", str(match), match.settled])
    )
    effect = "wins the tie" if match.stage else "wins"
    return form_response(
        request,
        form,
        act,
        then="admin:rulings",
        title=f"Award {match.name}",
        intro=f"{occasion}. The side that you choose {effect}. The report stays, with a note. So "
        "do the players' goals, cards and injuries, and the clubs' income from the match.",
        button="Award the match",
    )
