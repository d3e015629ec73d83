"""The console's addresses. Their names are in the admin's namespace, such as admin:console."""

from django.urls import URLPattern, path

from gamemaster.admin import clock, overview
from leagues.paths import GAME

urlpatterns: list[URLPattern] = [
    path(GAME, overview.console, name="console"),
    path(GAME + "start/", clock.start, name="start"),
    path(GAME + "pause/", clock.pause, name="pause"),
    path(GAME + "run/", clock.run_now, name="run_now"),
    path(GAME + "postpone/", clock.postpone, name="postpone"),
]
