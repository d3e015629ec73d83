import pytest

from clubs.models import Tenure
from gamemaster.controls import advance
from leagues.documents import unpack
from tests.factories import UserFactory
from tests.game_history import GameHistory
from tests.games import play_season
from tests.pages import Page, count_queries, page_url, play_league_match

the_manager = pytest.mark.parametrize("rules", ["manager"])
mswl = pytest.mark.parametrize("rules", ["mswl"])


@pytest.fixture
def past(game):
    return GameHistory(game)


def read(client, game, name, *args, **query):
    return Page(client.get(page_url(name, game, *args), query)).text


def test_goals_follow_a_player_to_his_new_club_and_ties_share_a_place(client, game, past):
    pike, roach = past.player(past.ash, "Pike"), past.player(past.cedar, "Roach")
    tench = past.player(past.dale, "Tench")
    past.played(pike, past.result(past.birch, 2, 0, past.dale, 1), past.birch, goals=2)
    past.played(pike, past.result(past.ash, 1, 0, past.dale, 2, past.cup), goals=1)
    match = past.result(past.cedar, 3, 1, past.dale, 3)
    past.played(roach, match, goals=3)
    past.played(tench, match, goals=1)
    past.played(tench, past.result(past.dale, 9, 0, past.ash, 4, past.friendly), goals=9)
    assert "1 Roach Cedar 1 3 1 Pike Ash 2 3 3 Tench Dale 1 1" in read(client, game, "leaders")
    cup = read(client, game, "leaders", competition="old-cup", board="goals")
    assert "1 Pike Ash 1 1" in cup
    assert "Roach" not in cup


def test_all_time_leaders_add_up_the_seasons(client, game, past):
    pike, later = past.player(past.ash, "Pike"), past.competition("old-cup", "Old Cup", "cup", 2)
    past.played(pike, past.result(past.ash, 2, 0, past.dale, 1), goals=2, yellow=1)
    past.played(pike, past.result(past.ash, 3, 0, past.dale, 2, later), goals=3, yellow=1, red=1)
    assert "Goals 1 Pike Ash 1 2" in read(client, game, "season_leaders", 1)
    text = read(client, game, "all_time_leaders")
    assert "Goals 1 Pike Ash 2 5" in text
    assert "Cards 1 Pike Ash 2 1 3" in text


def test_all_time_leaders_are_added_up_again_only_after_a_run_or_an_undo(client, game, past):
    pike = past.player(past.ash, "Pike")
    past.played(pike, past.result(past.ash, 2, 0, past.dale, 1), goals=2)
    page = page_url("public:all_time_leaders", game)
    assert count_queries(client, page) > count_queries(client, page)
    undone = past.result(past.ash, 3, 0, past.dale, 2)
    past.played(pike, undone, goals=3)
    assert "Goals 1 Pike Ash 2 5" in read(client, game, "all_time_leaders")
    undone.delete()
    past.played(pike, past.result(past.ash, 1, 0, past.dale, 2), goals=1)
    assert "Goals 1 Pike Ash 2 3" in read(client, game, "all_time_leaders")


def keep_goal(past):
    """Hands makes 9 saves and lets in 3, over a win to nil and a defeat."""
    hands = past.player(past.ash, "Hands")
    past.played(hands, past.result(past.birch, 0, 1, past.ash, 1), position=past.goal, saves=4)
    defeat = past.result(past.ash, 0, 3, past.dale, 2)
    past.played(hands, defeat, position=past.goal, saves=5, conceded=3)
    return defeat


@mswl
def test_mswl_ranks_keepers_by_clean_sheets_and_has_no_assists_or_ratings(client, game, past):
    keep_goal(past)
    text = read(client, game, "leaders")
    assert "Apps Sv GA CS 1 Hands Ash 2 9 3 1" in text
    assert not any(word in text for word in ("Assists", "Rating", "Referees", "Awards"))


@the_manager
def test_the_gk_rating_is_the_rulebooks(client, game, past):
    cameo = past.player(past.dale, "Cameo")
    past.played(cameo, keep_goal(past), position="GK", minutes=89, saves=1)
    text = read(client, game, "leaders", board="keeping")
    # 75% saved: 75 x 0.75 + 12 x 0.25.
    assert "1 Hands Ash 9 3 59.25" in text
    assert "Cameo" not in text


@the_manager
def test_an_average_rating_needs_half_the_most_minutes(client, game, past):
    first, second = (past.result(past.ash, 1, 0, past.dale, session) for session in (1, 2))
    pike = past.player(past.ash, "Pike")
    past.played(pike, first, rating=6.5, assists=1)
    past.played(pike, second, rating=8.0, assists=1)
    past.played(past.player(past.dale, "Half", 0), first, rating=7.0)
    past.played(past.player(past.dale, "Cameo", 1), first, rating=10.0, minutes=89)
    text = read(client, game, "leaders")
    assert "Average 1 Pike Ash 2 7.25 2 Half Dale 1 7.00 A player" in text
    assert "Assists 1 Pike Ash 2 2" in text


@mswl
def test_what_the_game_does_not_have_is_not_found(client, game):
    for path in (
        page_url("public:leaders", game) + "?board=assists",
        page_url("public:leaders", game) + "?competition=world-cup",
        page_url("public:season_leaders", game, 2),
        page_url("manager:awards", game),
        page_url("manager:referees", game),
        page_url("manager:referee", game, 1),
    ):
        assert client.get(path).status_code == 404


def test_a_managers_record_covers_only_his_own_spells(client, game, past):
    ann = UserFactory(username="ann")
    Tenure.objects.create(club=past.ash, user=ann, name="ann", first_turn=2, last_turn=3)
    Tenure.objects.create(club=past.birch, user=ann, name="ann", first_turn=4)
    Tenure.objects.create(club=past.ash, name="bob", first_turn=4)
    past.result(past.ash, 7, 0, past.dale, 1)
    past.result(past.ash, 2, 1, past.dale, 2)
    past.result(past.ash, 5, 0, past.dale, 2, past.friendly)
    past.result(past.dale, 1, 1, past.ash, 3, past.cup, home_shootout=1, away_shootout=3)
    past.result(past.ash, 4, 0, past.birch, 4)
    past.fixture(past.ash, past.birch, 5)
    past.honour("Too Early Cup winners", past.ash, turn=1)
    past.honour("Old Cup winners", past.ash, turn=3)
    past.honour("Golden Boot", past.ash, turn=3, player=past.player(past.ash, "Pike"))
    past.honour("Wooden Spoon", past.birch, turn=4)
    text = read(client, game, "managers")
    assert "Wooden Spoons ann 3 1 1 1 3 6 33% 1 1 bob 1 1 0 0 4 0 100% 0 0" in text
    assert (
        "ann Birch Season 1, in charge now W0 D0 L1 Ash Season 1 W1 D1 L0 "
        "Old Cup winners, season 1 Wooden Spoon, season 1 bob"
    ) in text


def test_the_roll_of_honour_has_the_league_first_and_the_latest_winner_on_top(client, game, past):
    past.honour("Golden Boot", past.dale, player=past.player(past.dale, "Tench"))
    past.honour("Old Cup winners", past.cedar, competition="old-cup")
    past.honour("Champions", past.ash, competition=past.league.key, manager="ann")
    past.honour("Champions", past.birch, season=2, competition=past.league.key)
    assert (
        "Champions Birch Season 2 Ash ann Season 1 Old Cup winners Cedar Season 1 "
        "Golden Boot Tench Dale Season 1"
    ) in read(client, game, "honours")


def test_the_index_of_seasons_counts_competitive_matches(client, game, past):
    past.result(past.ash, 2, 1, past.dale)
    past.result(past.birch, 0, 4, past.cedar, 2, past.cup)
    past.result(past.ash, 5, 0, past.dale, 3, past.friendly)
    past.honour("Old Cup winners", past.cedar, competition="old-cup")
    assert "2 matches, 7 goals Cedar Old Cup winners" in read(client, game, "seasons")


def test_honours_from_before_a_league_moved_here_are_kept_without_dead_links(client, game, past):
    Tenure.objects.create(club=past.birch, name="ann", first_turn=1)
    past.honour("Old Cup winners", past.ash, season=0, turn=0, manager="Ann")
    past.honour("Wooden Spoon", past.dale, season=0, turn=0, manager="Old Tom")
    assert "ann 0 0 0 0 0 0 0% 1 0 Old Tom 0 0 0 0 0 0 0% 0 1" in read(client, game, "managers")
    assert "Before the league moved here Ash Old Cup winners" in read(client, game, "seasons")
    for path in (
        page_url("public:seasons", game),
        page_url("public:honours", game),
        page_url("public:history", game, past.ash),
    ):
        assert not [link for link in Page(client.get(path)).links if "/seasons/0/" in link]


@the_manager
def test_the_leader_of_each_race_wins_the_award(client, game):
    while game.open_session.kind != "awards":
        advance(game)
    races = client.get(page_url("manager:awards", game)).context["races"]
    leaders = {title: leading[0][0].player for title, _, leading, _ in races if leading}
    assert "Winner" not in read(client, game, "awards")
    play_season(game)
    winners = game.honours.exclude(player=None)
    assert len(leaders) >= 3
    assert leaders == {honour.title: honour.player.number for honour in winners}
    boot = winners.get(title="Golden Boot").player
    assert f"Golden Boot Goals {boot} Winner" in read(client, game, "season_awards", 1)


@the_manager
def test_a_referees_page_has_his_trend_and_his_cards(client, game):
    fixture = play_league_match(game)
    latest = game.fixtures.filter(referee=fixture.referee, match__isnull=False).latest("match__pk")
    roll, report = unpack(latest.match.file)["referee"], unpack(fixture.match.report)
    yellow, red = (report["home"][card] + report["away"][card] for card in ("yellow", "red"))
    text = read(client, game, "referee", fixture.referee)
    assert roll["name"] in text
    assert f"trend {roll['discipline']:+d}%" in text
    assert f"{fixture} Division 1, season 1, session {fixture.session} {yellow} {red}" in text


@the_manager
def test_a_referees_page_lists_a_match_that_was_imported_without_its_file(client, game):
    fixture = play_league_match(game)
    game.matches.update(file=b"")
    assert str(fixture) in read(client, game, "referee", fixture.referee)


@the_manager
def test_a_referees_last_season_is_secret_until_he_retires(client, game):
    season = game.seasons.get()
    season.detail["referees"][0] |= {"name": "Old Whistle", "last_season": 7, "retired": True}
    season.detail["referees"][1] |= {"last_season": 987}
    season.save()
    assert "Old Whistle" in read(client, game, "referees").partition("Retired")[2]
    assert "Retired: seasons 1–7" in read(client, game, "referee", 1)
    assert "987" not in read(client, game, "referee", 2)
    assert client.get(page_url("manager:referee", game, 99)).status_code == 404
