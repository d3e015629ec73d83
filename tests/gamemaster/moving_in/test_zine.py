"""The first zine of a league that moved in during its season."""

from gamemaster.analysing import catch_up
from gamemaster.controls import advance
from tests.gamemaster.moving_in.conftest import CLUBS
from tests.pages import Page, page_url
from zine.reading import lead_story


def test_results_from_before_the_move_have_no_zine_and_the_first_run_has(
    client, move_in, squads, rough_odds
):
    results = [
        ["season", "session", "competition", "home", "away", "score"],
        [4, 3, "Division 1", *CLUBS[:2], "9-0"],
        [5, 2, "Division 1", *CLUBS[:2], "2-1"],
        [5, 2, "Division 1", *CLUBS[2:], "0-0"],
    ]
    game = move_in("--season=5", "--session=3", squads=squads, results=results)
    assert client.get(page_url("public:zine", game)).url == game.open_session.get_absolute_url()
    session = advance(game)
    catch_up(game)
    assert lead_story(game, 1).headline in Page(client.get(session.get_absolute_url())).text
    earlier = Page(client.get(page_url("public:session", game, 5, 2))).text
    assert "played before the league moved" in earlier
    assert "2–1" in earlier
