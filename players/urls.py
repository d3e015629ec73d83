from django.urls import path

from leagues.paths import GAME
from players.views import player, search

app_name = "players"
urlpatterns = [
    path(GAME + "players/<named:player>/", player.player_page, name="player"),
    path(GAME + "players/", search.search, name="search"),
]
