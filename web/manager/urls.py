from django.urls import path

from web.common.paths import CONSOLE, GAME, SEASON
from web.manager import awards, console, non_league, referees
from web.manager.staffroom import friendlies, preseason

app_name = "manager"
urlpatterns = [
    path(GAME + "awards/", awards.awards, name="awards"),
    path(SEASON + "awards/", awards.awards, name="season_awards"),
    path(GAME + "referees/", referees.referees, name="referees"),
    path(GAME + "referees/<named:referee>/", referees.referee, name="referee"),
    path(GAME + "market/non-league/", non_league.non_league, name="non_league"),
    path(GAME + "staffroom/friendlies/", friendlies.friendlies_page, name="friendlies"),
    path(GAME + "preseason/", preseason.preseason, name="preseason"),
    path(CONSOLE + "referees/", console.referees, name="draw_referees"),
]
