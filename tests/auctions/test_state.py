import pytest

from auctions.state import load_state
from engine.inputs import Size
from gamemaster.controls import advance
from gamemaster.inputs import gather_inputs
from leagues.sessions import new_seed
from tests.factories import GameFactory

pytestmark = pytest.mark.both_databases  # In both rule sets, which store different details.


@pytest.mark.slow
def test_saved_state_loads_back_equal_and_plays_as_if_never_saved(db, rules):
    size = Size(divisions=2, clubs=5)
    game = GameFactory(rules=rules, size=size)
    in_memory = game.rulebook.new_game(size, new_seed(game, "new game"))
    while (in_memory.season, in_memory.session.number) < (2, 3):
        assert load_state(game) == in_memory, in_memory.session
        inputs = gather_inputs(game, {}, in_memory)  # No orders, but the computer's clubs trade.
        in_memory = game.rulebook.resolve(in_memory, inputs, game.open_session.seed)
        advance(game)
