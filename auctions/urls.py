from django.urls import path

from auctions.views import auctions, bids, history, offers, squad, trade
from leagues.paths import GAME, SESSION

app_name = "auctions"
urlpatterns = [
    path(GAME + "market/", auctions.market, name="market"),
    path(SESSION + "auction/", auctions.auction, name="auction"),
    path(GAME + "bids/", bids.bids, name="bids"),
    path(GAME + "bids/cost/", bids.cost, name="bids_cost"),
    path(GAME + "trades/", offers.trades, name="trades"),
    path(GAME + "trades/new/", offers.make_offer, name="propose"),
    path(GAME + "trades/<number:number>/", trade.trade, name="trade"),
    path(GAME + "trades/<number:number>/answer/", trade.answer, name="answer"),
    path(GAME + "market/deals/", history.deals, name="deals"),
    path(GAME + "market/transfers/", history.transfers, name="transfers"),
    path(GAME + "market/transfer-list/", history.transfer_list, name="transfer_list"),
    path(GAME + "market/non-league/", history.non_league, name="non_league"),
    path(GAME + "players/<named:player>/let-go/", squad.let_go, name="let_go"),
    path(GAME + "players/<named:player>/advertise/", squad.advertise, name="advertise"),
]
