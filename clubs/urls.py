from django.urls import path

from clubs.views import club, directory
from leagues.paths import GAME

app_name = "clubs"
urlpatterns = [
    path(GAME + "clubs/", directory.club_list, name="list"),
    path(GAME + "clubs/<named:club>/", club.club_page, name="club"),
]
