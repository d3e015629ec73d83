from django.urls import path

from leagues.paths import GAME
from matches.views import fixtures

app_name = "matches"
urlpatterns = [
    path(GAME + "tables/", fixtures.fixtures, name="tables"),
    path(GAME + "fixtures/", fixtures.fixtures, name="fixtures"),
    path(
        GAME + "seasons/<number:season>/competitions/<slug:key>/",
        fixtures.competition,
        name="competition",
    ),
    path(GAME + "matches/<named:fixture>/", fixtures.match, name="match"),
]
