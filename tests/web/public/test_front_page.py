import pytest

from engine.inputs import Size
from tests.factories import ClubFactory, GameFactory
from tests.pages import Page, client_for, play_league_match

pytestmark = pytest.mark.django_db


def test_the_front_page_says_how_many_matches_it_leaves_out(client):
    game = GameFactory(rules="mswl", size=Size(divisions=2, clubs=8))
    played = play_league_match(game)
    game.refresh_from_db()
    page = Page(client.get(game.get_absolute_url()))
    latest, coming = page.html.split("Coming up")
    for part, session in ((latest, played.session), (coming, game.open_session.number)):
        shown, total = (
            part.count('<li class="result'),
            game.fixtures.filter(session=session).count(),
        )
        assert f"These are {shown} of {total} " in part
        assert f"See the other {total - shown}<" in part


def test_a_managers_own_table_comes_before_the_results_and_the_other_tables():
    game = GameFactory(rules="mswl", size=Size(divisions=2, clubs=4))
    club = ClubFactory(game=game, number=game.clubs.filter(division=2)[0].number)
    html = Page(client_for(club.manager).get(game.get_absolute_url())).html
    assert (
        html.index("<h2>Division 2") < html.index("Latest results") < html.index("<h2>Division 1")
    )
