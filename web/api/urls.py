from django.urls import path, re_path
from django.views.generic import RedirectView, TemplateView
from drf_spectacular.views import SpectacularJSONAPIView

from web.api import analysis, community, games, leaders, market, own, results, squads
from web.api.protocol import no_such_address
from web.common.paths import GAME, SESSION

app_name = "api"
urlpatterns = [
    path("", RedirectView.as_view(pattern_name="api:docs")),
    path("docs/", TemplateView.as_view(template_name="api/docs.html"), name="docs"),
    path("schema/", SpectacularJSONAPIView.as_view(), name="schema"),
    path("games/", games.Games.as_view()),
    path(GAME, games.OneGame.as_view()),
    path(GAME + "seasons/", games.Seasons.as_view()),
    path(GAME + "seasons/<number:number>/", games.OneSeason.as_view()),
    path(GAME + "sessions/", games.Sessions.as_view()),
    path(GAME + "commitments/", games.Commitments.as_view()),
    path(GAME + "competitions/", games.Competitions.as_view()),
    path(GAME + "news/", games.News.as_view()),
    path(GAME + "log/", games.Log.as_view()),
    path(GAME + "clubs/", squads.Clubs.as_view()),
    path(GAME + "clubs/<number:number>/", squads.OneClub.as_view()),
    path(GAME + "managers/", squads.Managers.as_view()),
    path(GAME + "ledger/", squads.Ledger.as_view()),
    path(GAME + "players/", squads.Players.as_view()),
    path(GAME + "players/<number:number>/", squads.OnePlayer.as_view()),
    path(GAME + "fixtures/", results.Fixtures.as_view()),
    path(GAME + "fixtures/<number:number>/", results.OneFixture.as_view()),
    path(GAME + "fixtures/<number:number>/report/", results.Report.as_view()),
    path(GAME + "fixtures/<number:number>/file/", results.MatchFile.as_view()),
    path(GAME + "appearances/", results.Appearances.as_view()),
    path(GAME + "tables/", results.Tables.as_view()),
    path(GAME + "projections/", analysis.Projections.as_view()),
    path(GAME + "records/", analysis.Records.as_view()),
    path(GAME + "leaders/", leaders.Leaders.as_view()),
    path(GAME + "honours/", results.Honours.as_view()),
    path(GAME + "player-totals/", results.PlayerTotals.as_view()),
    path(GAME + "manager-totals/", results.ManagerTotals.as_view()),
    path(GAME + "lots/", market.Lots.as_view()),
    path(GAME + "transfers/", market.Transfers.as_view()),
    path(GAME + "trades/", market.Trades.as_view()),
    path(GAME + "transfer-list/", market.TransferList.as_view()),
    path(GAME + "posts/", community.Posts.as_view()),
    path(GAME + "polls/", community.Polls.as_view()),
    path(GAME + "predictions/", community.Predictions.as_view()),
    path(GAME + "me/", own.Me.as_view()),
    path(GAME + "me/news/", own.OwnNews.as_view()),
    path(SESSION + "orders/", own.OrdersView.as_view()),
    path(SESSION + "orders/suggested/", own.Suggestion.as_view()),
    path(SESSION + "odds/", own.Odds.as_view()),
    path(SESSION + "bids/", own.BidsView.as_view()),
    re_path(r"^.*/$", no_such_address),
]
