"""The console's addresses. Their names are in the admin's namespace, such as admin:console."""

from django.urls import URLPattern, path

from gamemaster.admin import clock, community, market, overview
from leagues.paths import GAME

urlpatterns: list[URLPattern] = [
    path(GAME, overview.console, name="console"),
    path(GAME + "start/", clock.start, name="start"),
    path(GAME + "pause/", clock.pause, name="pause"),
    path(GAME + "run/", clock.run_now, name="run_now"),
    path(GAME + "postpone/", clock.postpone, name="postpone"),
    path(GAME + "lots/", market.lots, name="lots"),
    path(GAME + "lots/<number:number>/", market.edit_lot, name="edit_lot"),
    path(GAME + "fines/", market.fines, name="fines"),
    path(GAME + "trades/", market.trades, name="trades"),
    path(GAME + "trades/<number:number>/approve/", market.approve_trade, name="approve_trade"),
    path(
        GAME + "trades/<number:number>/veto/",
        market.overrule_trade,
        {"verb": "Veto"},
        name="veto_trade",
    ),
    path(
        GAME + "trades/<number:number>/reverse/",
        market.overrule_trade,
        {"verb": "Reverse"},
        name="reverse_trade",
    ),
    path(GAME + "posts/", community.posts, name="posts"),
    path(GAME + "posts/<number:post>/hide/", community.hide_post, name="hide_post"),
    path(GAME + "posts/<number:post>/show/", community.show_post, name="show_post"),
    path(GAME + "polls/", community.polls, name="polls"),
    path(GAME + "polls/<number:poll>/close/", community.close_poll, name="close_poll"),
    path(GAME + "awards/<slug:key>/", community.choose_winner, name="choose_winner"),
]
