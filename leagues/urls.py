from django.urls import path

from leagues.paths import GAME, SESSION
from leagues.views import deadlines, feed, front, home, log, roundup, settings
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
    path(GAME + "deadlines.ics", deadlines.deadlines, name="deadlines"),
    path(GAME + "settings/", settings.settings_page, name="settings"),
    path(GAME + "settings/tokens/", settings.new_token, name="new_token"),
    path(GAME + "settings/tokens/<number:token>/", settings.revoke_token, name="revoke_token"),
    path("unsubscribe/<slug:key>/<slug:kind>/", settings.unsubscribe, name="unsubscribe"),
]
