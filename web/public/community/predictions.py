"""The prediction league's page: the open session's form, and a season's table."""

from django.contrib import messages
from django.http import HttpResponse
from django.template.defaultfilters import pluralize

from community.predictions import (
    last_scored_predictions,
    league_table,
    open_fixtures,
    own_predictions,
    predict,
    why_locked,
)
from engine.season.predictions import EXACT_SCORE, RIGHT_RESULT
from web.common.requests import GameRequest
from web.public.community.forms import PredictionsForm
from web.public.community.pages import chosen_season, login_to_post_page, redirect_if_valid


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
