from django.urls import path

from gamemaster.views import downloads, fairness, setup
from leagues.paths import GAME

app_name = "gamemaster"
urlpatterns = [
    path("setup/<slug:token>/", setup.setup, name="setup"),
    path(GAME + "fairness/", fairness.fairness, name="fairness"),
    path(GAME + "downloads/<slug:name>.csv", downloads.csv_file, name="csv"),
]
