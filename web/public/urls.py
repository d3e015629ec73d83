from django.urls import path

from web.common.paths import GAME, SEASON, SESSION
from web.public import downloads, fairness, feed, front, guide, identity, sessions
from web.public.clubs import club, recruitment, statement
from web.public.market import auctions
from web.public.market import history as market_history
from web.public.matches import competitions, fixtures, history, leaders, match, records, scouting
from web.public.players import player, search

CLUB = GAME + "clubs/<named:club>/"
MATCH = GAME + "matches/<named:fixture>/"

app_name = "public"
urlpatterns = [
    path("", front.home, name="home"),
    path(GAME, front.front_page, name="game"),
    path(SESSION, sessions.session_page, name="session"),
    path(SESSION + "replays/", sessions.replays, name="replays"),
    path(GAME + "zine/", sessions.latest_issue, name="zine"),
    path(GAME + "log/", fairness.game_log, name="log"),
    path(GAME + "feed/", feed.SessionFeed(), name="feed"),
    path(GAME + "guide/", guide.guide, name="guide"),
    path(GAME + "guide/<slug:key>/", guide.guide, name="chapter"),
    path("abbreviations/<slug:rules>.json", guide.abbreviations, name="abbreviations"),
    path(GAME + "deadlines.ics", downloads.deadlines, name="deadlines"),
    path(GAME + "fairness/", fairness.fairness, name="fairness"),
    path(GAME + "downloads/<slug:name>.csv", downloads.csv_file, name="csv"),
    path(GAME + "pictures/<slug:key>.webp", identity.picture, name="picture"),
    path(GAME + "link-preview.png", identity.link_preview, name="link_preview"),
    path("colours/<slug:colour>.css", identity.colours, name="colours"),
    # Clubs and players
    path(GAME + "clubs/", club.club_list, name="clubs"),
    path(CLUB, club.club_page, name="club"),
    path(CLUB + "history/", club.club_history, name="history"),
    path(CLUB + "records/", club.club_records, name="club_records"),
    path(CLUB + "statement/", statement.statement, name="statement"),
    path(GAME + "jobs/", recruitment.job_centre, name="jobs"),
    path(GAME + "jobs/<slug:token>/", recruitment.application, name="application"),
    path(GAME + "join/<slug:token>/", recruitment.join, name="join"),
    path(GAME + "name-club/", recruitment.name_club, name="name_club"),
    path(GAME + "players/", search.search, name="search"),
    path(GAME + "players/<named:player>/", player.player_page, name="player"),
    # Matches and statistics
    path(GAME + "tables/", competitions.league_tables, name="tables"),
    path(SEASON + "tables/", competitions.league_tables, name="season_tables"),
    path(SEASON + "competitions/<slug:key>/", competitions.competition, name="competition"),
    path(GAME + "fixtures/", fixtures.fixtures, name="fixtures"),
    path(SEASON + "fixtures/", fixtures.fixtures, name="season_fixtures"),
    path(MATCH, match.match, name="match"),
    path(MATCH + "replay/", match.replay, name="replay"),
    path(MATCH + "likelihood/", match.likelihood, name="likelihood"),
    path(MATCH + "scouting/<named:club>/", scouting.scouting, name="scouting"),
    path(MATCH + "file/", match.match_file, name="match_file"),
    path(GAME + "leaders/", leaders.leaders, name="leaders"),
    path(GAME + "leaders/all-time/", leaders.leaders, {"all_time": True}, name="all_time_leaders"),
    path(SEASON + "leaders/", leaders.leaders, name="season_leaders"),
    path(GAME + "honours/", history.honours, name="honours"),
    path(GAME + "records/", records.records, name="records"),
    path(GAME + "seasons/", history.seasons, name="seasons"),
    path(GAME + "managers/", history.managers, name="managers"),
    # The market
    path(GAME + "market/", auctions.market, name="market"),
    path(SESSION + "auction/", auctions.auction, name="auction"),
    path(GAME + "market/deals/", market_history.deals, name="deals"),
    path(GAME + "market/transfers/", market_history.transfers, name="transfers"),
    path(GAME + "market/transfer-list/", market_history.transfer_list, name="transfer_list"),
]
