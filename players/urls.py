from django.urls import path

from leagues.paths import GAME
from players.views import player, search
from players.views.staffroom import page
from players.views.staffroom.manager import friendlies, preseason

app_name = "players"
urlpatterns = [
    path(GAME + "players/<named:player>/", player.player_page, name="player"),
    path(GAME + "players/", search.search, name="search"),
    path(GAME + "staffroom/", page.staffroom, name="staffroom"),
    path(GAME + "staffroom/friendlies/", friendlies.friendlies_page, name="friendlies"),
    path(GAME + "preseason/", preseason.preseason, name="preseason"),
]
