from django.urls import path

from leagues.paths import GAME, SESSION
from leagues.views import feed, front, home, log, roundup
from leagues.views.guide.page import guide

app_name = "leagues"
urlpatterns = [
    path(GAME + "log/", log.game_log, name="log"),
    path("", home.home, name="home"),
    path(GAME, front.front_page, name="game"),
    path(SESSION, roundup.roundup, name="session"),
    path(SESSION + "replays/", roundup.replays, name="replays"),
    path(GAME + "feed/", feed.RoundupFeed(), name="feed"),
    path(GAME + "guide/", guide, name="guide"),
]
