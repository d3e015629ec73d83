"""The prediction league's page: the open session's form, and a season's table."""

from collections.abc import Iterable, Mapping

from django import forms
from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.template.defaultfilters import pluralize

from community.predictions import (
    MAX_GOALS,
    last_scored_predictions,
    league_table,
    open_fixtures,
    own_predictions,
    predict,
    why_locked,
)
from community.subjects import match_key
from engine.season.predictions import EXACT_SCORE, RIGHT_RESULT, Score
from matches.models import Fixture
from web.common.forms import SessionForm
from web.common.requests import GameRequest
from web.public.community.pages import chosen_season, login_to_post_page, redirect_if_valid


class PredictionsForm(SessionForm):
    def __init__(
        self, data: QueryDict | None, fixtures: Iterable[Fixture], initial: Mapping[str, int]
    ) -> None:
        super().__init__(data, initial=dict(initial))
        self.fixtures = {match_key(fixture): fixture for fixture in fixtures}
        for key, fixture in self.fixtures.items():
            for end, club in (("home", fixture.home), ("away", fixture.away)):
                label = f"Goals for {club} in {fixture.name}, {fixture.round}"
                self.fields[f"{end}-{key}"] = forms.IntegerField(
                    required=False,
                    min_value=0,
                    max_value=MAX_GOALS,
                    widget=forms.NumberInput({"inputmode": "numeric", "aria-label": label}),
                )

    def rows(self) -> list[dict[str, object]]:
        return [
            {"fixture": fixture, "home": self[f"home-{key}"], "away": self[f"away-{key}"]}
            for key, fixture in self.fixtures.items()
        ]

    def clean(self) -> None:
        self.scores: dict[str, Score] = {}
        for key in self.fixtures:
            fields = f"home-{key}", f"away-{key}"
            home, away = map(self.cleaned_data.get, fields)
            if home is not None and away is not None:
                self.scores[key] = home, away
            elif (home, away) != (None, None) and not any(map(self.has_error, fields)):
                self.add_error(fields[home is not None], "Give both sides’ goals, or neither.")


@login_to_post_page
def predictions(request: GameRequest) -> HttpResponse:
    game, season = request.game, chosen_season(request)
    context: dict[str, object] = {"exact_score": EXACT_SCORE, "right_result": RIGHT_RESULT}
    if request.own_club or request.is_gm or request.http.method == "POST":
        initial = PredictionsForm.now(game)
        for key, (home, away) in own_predictions(game, request.user).items():
            initial |= {f"home-{key}": home, f"away-{key}": away}
        form = PredictionsForm(request.posted, initial=initial, fixtures=open_fixtures(game))

        def save(season: int, session: int, **goals: int) -> str:
            predict(game, request.user, season, session, form.scores, request.arrived)
            made = len(form.scores)
            messages.success(request.http, f"{made} prediction{pluralize(made)} saved.")
            return request.http.path

        if response := redirect_if_valid(form, save):
            return response
        context |= {"form": form, "locked": why_locked(game, request.arrived)}
        context["marked"] = last_scored_predictions(game, request.user)
    context |= {"season": season, "table": league_table(game, season)}
    return request.render("public/community/predictions.html", context)
