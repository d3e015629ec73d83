import pytest

from auctions.moves import edit_state
from auctions.state import load_state
from engine.problems import Refused
from gamemaster.audit import audit
from gamemaster.controls import advance
from gamemaster.downloads import DOWNLOADS, download
from gamemaster.undo import undo
from tests.factories import GameFactory
from tests.games import as_undone, undo_last

pytestmark = pytest.mark.both_databases  # In both rule sets, which store different details.


def everything(game):
    counts = [each.count() for each in (game.notices, game.honours, game.appearances, game.lots)]
    return as_undone(load_state(game)), [download(game, name) for name in DOWNLOADS], counts


@pytest.mark.slow
def test_every_session_back_through_a_new_season_is_undone_whole(game):
    history = []
    while (game.open_session.season, game.open_session.number) < (2, 2):
        history.append(everything(game))
        advance(game)
    while history:
        undo_last(game)
        assert everything(game) == history.pop()
    assert game.status == "paused"
    with pytest.raises(Refused, match="nothing to undo"):
        undo_last(game)


def test_running_again_with_nothing_changed_gives_the_same_results(db, rules):
    game = GameFactory(rules=rules, test_seed="")
    for _ in range(3):
        advance(game)
    first = everything(game)
    undo_last(game)
    advance(game)
    assert everything(game) == first
    assert audit(game).faults == []


def test_moves_made_since_are_taken_back(game):
    before = everything(game)
    advance(game)
    with edit_state(game) as state:
        state.credit(state.clubs[1], 10, "k", "A gift")
    undo_last(game)
    assert everything(game) == before


def test_an_undo_commits_a_new_seed(game):
    public = advance(game).seed
    undo_last(game)
    assert game.sessions.last().seed != public
    assert game.log.filter(text__contains=game.sessions.last().seed_hash).exists()


def test_the_log_keeps_the_undone_scores_and_the_manager_keeps_his_club(game, fixture, club):
    advance(game)
    fixture.refresh_from_db()
    undo_last(game)
    assert str(fixture) in game.log.first().text
    assert game.clubs.get(manager=club.manager).seat == "manager"


def test_a_second_click_does_not_undo_another_session(game):
    advance(game)
    session = advance(game)
    undo(game, session.pk)
    with pytest.raises(Refused, match="no longer the last"):
        undo(game, session.pk)
