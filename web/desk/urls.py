from django.urls import path

from web.common.paths import GAME, SESSION
from web.desk import crest, home, kit, settings, what_if
from web.desk.market import bids, offers, squad, trade
from web.desk.orders import receipts, views
from web.desk.solo import games, playing

CLUB_ORDERS = SESSION + "orders/<named:club>/"

app_name = "desk"
urlpatterns = [
    path(GAME + "desk/", home.desk, name="desk"),
    path(SESSION + "absence/", home.absence, name="absence"),
    path(GAME + "staffroom/", home.staffroom, name="staffroom"),
    path(GAME + "kit/", kit.kit_designer, name="kit"),
    path(GAME + "crest/", crest.crest, name="crest"),
    path(GAME + "resign/", settings.resign, name="resign"),
    # Orders
    path(SESSION + "orders/", views.orders, name="orders"),
    path(CLUB_ORDERS, views.orders, name="club_orders"),
    path(CLUB_ORDERS + "versions/", receipts.receipt, name="versions"),
    path(CLUB_ORDERS + "versions/<number:number>/", receipts.receipt, name="receipt"),
    path(GAME + "matches/<named:fixture>/what-if/", what_if.what_if, name="what_if"),
    # The market
    path(GAME + "bids/", bids.bids, name="bids"),
    path(GAME + "bids/cost/", bids.cost, name="bids_cost"),
    path(GAME + "trades/", offers.trades, name="trades"),
    path(GAME + "trades/new/", offers.make_offer, name="propose"),
    path(GAME + "trades/computer/", offers.computer_offers, name="computer_offers"),
    path(GAME + "trades/<number:number>/", trade.trade, name="trade"),
    path(GAME + "trades/<number:number>/answer/", trade.answer, name="answer"),
    path(GAME + "players/<named:player>/let-go/", squad.let_go, name="let_go"),
    path(GAME + "players/<named:player>/advertise/", squad.advertise, name="advertise"),
    # Playing alone
    path("play/<slug:rules>/", games.choose_club, name="play"),
    path(SESSION + "continue/", playing.continue_game, name="continue"),
    path(SESSION + "playing/", playing.playing, name="playing"),
    path(GAME + "invite-friends/", games.invite_friends, name="invite_friends"),
    path(GAME + "delete/", games.delete, name="delete_solo"),
    # Settings
    path(GAME + "settings/", settings.settings_page, name="settings"),
    path(GAME + "settings/feeds/", settings.feed_key, name="feed_key"),
    path(GAME + "settings/replies/", settings.replies, name="replies"),
    path(GAME + "settings/tokens/", settings.new_token, name="new_token"),
    path(GAME + "settings/tokens/<number:token>/", settings.revoke_token, name="revoke_token"),
    path("unsubscribe/<slug:key>/<slug:kind>/", settings.unsubscribe, name="unsubscribe"),
]
