from django.urls import path

from clubs.views import club, directory, kit, recruitment, resignation
from leagues.paths import GAME

app_name = "clubs"
urlpatterns = [
    path(GAME + "jobs/", recruitment.job_centre, name="jobs"),
    path(GAME + "jobs/<slug:token>/", recruitment.application, name="application"),
    path(GAME + "join/<slug:token>/", recruitment.join, name="join"),
    path(GAME + "name-club/", recruitment.name_club, name="name_club"),
    path(GAME + "resign/", resignation.resign, name="resign"),
    path(GAME + "clubs/", directory.club_list, name="list"),
    path(GAME + "clubs/<named:club>/", club.club_page, name="club"),
    path(GAME + "clubs/<named:club>/history/", club.club_history, name="history"),
    path(GAME + "kit/", kit.kit_designer, name="kit"),
]
