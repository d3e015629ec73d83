from django.urls import path

from web.common.paths import CONSOLE
from web.mswl import console

app_name = "mswl"
urlpatterns = [
    path(CONSOLE + "non-league/", console.non_league, name="prepare_non_league"),
    path(CONSOLE + "non-league/<number:club>/", console.non_league, name="prepare_non_league"),
]
