"""The prediction league's page: the open session's form, and a season's table."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.template.defaultfilters import pluralize

from community.predictions import (
    last_marked,
    league_table,
    open_fixtures,
    own_predictions,
    predict,
    why_locked,
)
from engine.season.predictions import EXACT_SCORE, RIGHT_RESULT
from web.common.community_forms import PredictionsForm
from web.common.requests import Visit
from web.public.community.sending import chosen_season, open_page, send


@open_page
def predictions(visit: Visit) -> HttpResponse:
    game, season = visit.game, chosen_season(visit)
    context: dict[str, Any] = {"exact_score": EXACT_SCORE, "right_result": RIGHT_RESULT}
    if visit.own_club or visit.is_gm or visit.request.method == "POST":
        initial = PredictionsForm.now(game)
        for key, (home, away) in own_predictions(game, visit.user).items():
            initial |= {f"home-{key}": home, f"away-{key}": away}
        form = PredictionsForm(visit.posted, initial=initial, fixtures=open_fixtures(game))

        def save(season: int, session: int, **goals: int) -> str:
            predict(game, visit.user, season, session, form.scores, visit.arrived)
            made = len(form.scores)
            messages.success(visit.request, f"{made} prediction{pluralize(made)} saved.")
            return visit.request.path

        if response := send(form, save):
            return response
        context |= {"form": form, "locked": why_locked(game, visit.arrived)}
        context["marked"] = last_marked(game, visit.user)
    context |= {"season": season, "table": league_table(game, season)}
    return visit.render("public/community/predictions.html", context)
