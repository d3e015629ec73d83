from hashlib import sha256
from xml.etree import ElementTree

import pytest

from clubs.seats import appoint
from engine.inputs import Size
from gamemaster.analysing import catch_up
from gamemaster.controls import advance
from gamemaster.newgame import new_game
from leagues.models import Game
from matches.queries import involving
from matches.standings import tables, tables_with_movement
from tests.factories import SMALL, GameFactory
from tests.games import play_season
from tests.pages import Page, count_queries, page_url, play_league_match, reference_pages
from web.public.matches.competitions import position_chart

ATOM = "{http://www.w3.org/2005/Atom}"
AWKWARD = '<i>Öst</i> & "O\'Neill" 東京'


def season_pages(game, season):
    calendar = game.seasons.get(number=season).calendar
    return [
        page_url("public:season_tables", game, season),
        page_url("public:season_fixtures", game, season),
        page_url("public:season_fixtures", game, season) + "?club=1",
        *(page_url("public:session", game, season, each["number"]) for each in calendar),
        *(each.get_absolute_url() for each in game.competitions.filter(season=season)),
    ]


def main_pages(game, played=None):
    played = played or play_league_match(game)
    coming = game.fixtures.filter(home_goals=None, competition__division=1)[0]
    return [
        game.get_absolute_url(),
        page_url("public:tables", game),
        page_url("public:fixtures", game),
        page_url("public:session", game, played.season, played.session),
        page_url("public:replays", game, played.season, played.session),
        played.competition.get_absolute_url(),
        played.get_absolute_url(),
        page_url("public:replay", game, played),
        coming.get_absolute_url(),
    ]


@pytest.mark.django_db
def test_an_empty_site_says_what_will_fill_it(client):
    assert "No games to show" in Page(client.get("/")).text


@pytest.mark.django_db
def test_the_home_page_puts_the_readers_own_games_first(client, gm):
    GameFactory(rules="mswl", slug="alpha")
    appoint(GameFactory(rules="mswl", slug="zeta").clubs.first(), gm)
    text = Page(client.get("/")).text
    assert text.index("Alpha") < text.index("Zeta")
    client.force_login(gm)
    text = Page(client.get("/")).text
    assert text.index("Zeta") < text.index("You manage") < text.index("Alpha")


@pytest.mark.django_db
def test_a_game_can_be_read_before_it_starts(client, rules):
    game = new_game(Game(slug="new", name="New", rules=rules), SMALL)
    assert "Not started" in Page(client.get(game.get_absolute_url())).text
    for path in [page_url("public:feed", game), *season_pages(game, 1)]:
        assert client.get(path).status_code == 200, path


def test_a_past_season_keeps_its_pages(client, game):
    play_season(game)
    for path in [game.get_absolute_url(), *season_pages(game, 1), *season_pages(game, 2)]:
        assert client.get(path).status_code == 200, path
    champions = game.honours.filter(season=1, competition="division-1")[0].club
    [table] = client.get(page_url("public:season_tables", game, 1)).context["tables"]
    assert (table.rows[0].club, table.rows[0].zone) == (champions, "champion")


@pytest.mark.parametrize("rules", ["mswl"])
def test_what_does_not_exist_is_not_found(client, game):
    for path in (
        "seasons/9/tables/",
        "seasons/1/sessions/99/",
        "seasons/1/competitions/tea-cup/",
        "matches/9999/",
        "fixtures/?club=999",
        "fixtures/?session=99",
        "fixtures/?session=two",
    ):
        assert client.get(game.get_absolute_url() + path).status_code == 404, path


def test_a_seed_is_shown_only_once_its_session_is_played(client, game):
    session = game.open_session
    digest = sha256(session.seed.encode()).hexdigest()
    for path in (game.get_absolute_url(), session.get_absolute_url()):
        html = Page(client.get(path)).html
        assert digest in html
        assert session.seed not in html
    advance(game)
    html = Page(client.get(session.get_absolute_url())).html
    assert session.seed in html
    assert digest in html
    assert game.open_session.seed not in html


def test_only_public_notices_are_news(client, game):
    session = game.open_session
    advance(game)
    game.notices.all().delete()
    for audience in ("public", "club", "gm"):
        game.notices.create(
            turn=game.turn, in_run=True, topic="Fines", text=f"For {audience}.", audience=audience
        )
    for path in (game.get_absolute_url(), session.get_absolute_url()):
        text = Page(client.get(path)).text
        assert "Fines For public." in text
        assert "For club." not in text
        assert "For gm." not in text


def test_a_zine_keeps_the_tables_of_its_day(client, game):
    first, second = play_league_match(game), play_league_match(game)
    play_league_match(game)
    league = first.competition.fixtures
    path = page_url("public:session", game, 1, second.session)
    for query, session in (({}, second.session), ({"tables": "before"}, first.session)):
        [table] = client.get(path, query).context["sections"][0][1]
        matches = league.filter(session__lte=session).count()
        assert sum(row.played for row in table.rows) == 2 * matches


@pytest.mark.parametrize("rules", ["mswl"])
def test_movement_and_the_chart_follow_each_clubs_places(game):
    division = game.competitions.filter(division=1)
    play_league_match(game)
    [first] = tables_with_movement(division, game.turn)
    assert not first.before
    assert position_chart(first, None) is None

    second = play_league_match(game)
    rows = second.competition.standings
    a, b, c, d = (row.club for row in first.rows)
    for place, club in enumerate((c, a, b, d), 1):
        rows.filter(turn=game.turn, club=club).update(place=place)
    [table] = tables_with_movement(division, game.turn)
    assert [rise for _, rise in table.lines] == [2, -1, -1, 0]
    chart = position_chart(tables(division)[0], own=c)
    assert (chart.series[0].name, chart.series[0].bold) == (c.name, True)
    assert chart.series[0].points == [(0, 3), (1, 1)]
    assert chart.x_labels[1] == str(second.session)


@pytest.mark.django_db
def test_no_page_takes_more_queries_in_a_bigger_game_or_more_than_twenty(client, rules, gm):
    client.force_login(gm)
    counts = []
    for slug, size in (("small", SMALL), ("big", Size(divisions=2, clubs=6))):
        game = GameFactory(rules=rules, slug=slug, size=size)
        play_league_match(game)
        played = play_league_match(game)
        appoint(played.home, gm)
        paths = [*main_pages(game, played), page_url("public:feed", game), "/"]
        counts.append([count_queries(client, path) for path in paths])
    assert counts[0] == counts[1]
    assert max(counts[1]) <= 20, counts


@pytest.mark.slow
@pytest.mark.usefixtures("few_runs")
def test_a_manager_late_in_a_private_game_takes_no_more_than_twenty_queries(client, game, gm):
    last = game.fixtures.filter(competition__division=1).latest("session")
    while game.open_session.number < last.session:
        advance(game)
    catch_up(game)
    appoint(last.home, gm)
    game.posts.create(number=1, kind="wall", author=gm, club=last.home, body="Hello")
    Game.objects.filter(pk=game.pk).update(private=True)
    client.force_login(gm)
    matches = game.fixtures.filter(involving(last.home), session__gte=last.session - 1)
    paths = [
        *season_pages(game, 1),
        *reference_pages(game, last.home),
        *(each.get_absolute_url() for each in (game, *matches)),
    ]
    counts = {path: count_queries(client, path) for path in paths}
    assert {path: count for path, count in counts.items() if count > 20} == {}


def test_names_stay_text_on_every_page(client, game):
    game.name = AWKWARD
    game.save()
    for club in game.clubs.all():
        game.clubs.filter(pk=club.pk).update(name=f"{AWKWARD} {club.number}", stadium=AWKWARD)
    for path in ["/", *main_pages(game)]:
        page = Page(client.get(path))
        assert AWKWARD in page.text, path
        assert "<i>" not in page.html, path
        assert "&amp;amp;" not in page.html, path


def test_a_feed_with_no_entries_is_dated_by_its_session_and_not_by_the_clock(client, game):
    feed = ElementTree.fromstring(client.get(page_url("public:feed", game)).content)
    assert feed.findtext(f"{ATOM}updated") == game.open_session.opened_at.isoformat()


def test_the_feed_has_an_entry_for_each_played_session(client, game):
    played = play_league_match(game)
    game.clubs.filter(pk=played.home_id).update(name=AWKWARD)
    response = client.get(page_url("public:feed", game))
    assert response["Content-Type"].startswith("application/atom+xml")
    entries = ElementTree.fromstring(response.content).findall(f"{ATOM}entry")
    assert len(entries) == game.turn
    assert entries[0].findtext(f"{ATOM}title") == f"Season 1, session {played.session}"
    link = entries[0].find(f"{ATOM}link").get("href")
    assert link.endswith(page_url("public:session", game, 1, played.session))
    summary = entries[0].findtext(f"{ATOM}summary")
    assert "&lt;i&gt;Öst" in summary
    assert f"東京 {played.score}" in summary
