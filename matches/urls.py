from django.urls import path

from leagues.paths import GAME, SESSION
from matches.views import (
    competitions,
    desk,
    desk_orders,
    desk_versions,
    fixtures,
    history,
    leaders,
    manager_awards,
    manager_referees,
    match,
)

SEASON = GAME + "seasons/<number:season>/"
MATCH = GAME + "matches/<named:fixture>/"


app_name = "matches"
urlpatterns = [
    path(GAME + "tables/", competitions.league_tables, name="tables"),
    path(SEASON + "tables/", competitions.league_tables, name="season_tables"),
    path(SEASON + "competitions/<slug:key>/", competitions.competition, name="competition"),
    path(GAME + "fixtures/", fixtures.fixtures, name="fixtures"),
    path(SEASON + "fixtures/", fixtures.fixtures, name="season_fixtures"),
    path(MATCH, match.match, name="match"),
    path(MATCH + "replay/", match.replay, name="replay"),
    path(MATCH + "likelihood/", match.likelihood, name="likelihood"),
    path(MATCH + "file/", match.match_file, name="match_file"),
    path(GAME + "desk/", desk.desk, name="desk"),
    path(SESSION + "absence/", desk.absence, name="absence"),
    path(SESSION + "orders/", desk_orders.orders, name="orders"),
    path(SESSION + "orders/<named:club>/", desk_orders.orders, name="club_orders"),
    path(SESSION + "orders/<named:club>/versions/", desk_versions.receipt, name="versions"),
    path(
        SESSION + "orders/<named:club>/versions/<number:number>/",
        desk_versions.receipt,
        name="receipt",
    ),
    path(GAME + "leaders/", leaders.leaders, name="leaders"),
    path(GAME + "leaders/all-time/", leaders.leaders, {"all_time": True}, name="all_time_leaders"),
    path(SEASON + "leaders/", leaders.leaders, name="season_leaders"),
    path(GAME + "awards/", manager_awards.awards, name="awards"),
    path(SEASON + "awards/", manager_awards.awards, name="season_awards"),
    path(GAME + "referees/", manager_referees.referees, name="referees"),
    path(GAME + "referees/<named:referee>/", manager_referees.referee, name="referee"),
    path(GAME + "honours/", history.honours, name="honours"),
    path(GAME + "seasons/", history.seasons, name="seasons"),
    path(GAME + "managers/", history.managers, name="managers"),
]
