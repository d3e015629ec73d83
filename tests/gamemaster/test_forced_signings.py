import pytest

from auctions.moves import edit_state
from auctions.state import load_state
from gamemaster.audit import audit
from gamemaster.controls import advance
from gamemaster.undo import last_played, undo
from players.models import Player
from tests.games import as_undone


@pytest.mark.parametrize("rules", ["manager"])
def test_a_player_who_is_signed_plays_and_retires_in_one_run_is_kept_on_record(game, club):
    with edit_state(game) as state:
        for player in state.clubs[club.number].players:
            player.endurance = -200
    before = load_state(game)
    advance(game)
    gone = game.players.filter(status=Player.Status.GONE, number__gt=before.last_numbers["player"])
    assert (gone.exists(), club.players.count(), audit(game).faults) == (True, 26, [])
    undo(game, last_played(game).pk)
    assert as_undone(load_state(game)) == as_undone(before)
