import pytest

from engine.competitions.records import OwnCup
from engine.problems import Refused
from gamemaster.audit import audit
from gamemaster.controls import advance
from gamemaster.rulings.competitions import add_cup
from gamemaster.rulings.results import award_match
from gamemaster.rulings.reversal import take_back


@pytest.mark.one_database
def test_awards_in_a_cup_of_the_gms_own_change_its_final_and_its_winner(game, gm, fixture):
    def award(tie):
        beaten = tie.away if tie.winner == tie.home else tie.home
        award_match(game, game.open_session.key, tie.number, beaten.number, 3, "A ringer", gm)
        return beaten

    now, clubs = fixture.session, (1, 2, 3, 4)
    cup = OwnCup(
        key="", name="Vase", first_season=1, clubs=clubs, sessions=(now, now + 1), prizes=(70,)
    )
    add_cup(game, game.open_session.key, cup, "Tradition", gm)
    ties = game.fixtures.filter(competition__name="Vase")
    advance(game)
    finalist = award(ties.filter(stage=1)[0])
    assert finalist in ties.get(stage=2).clubs
    advance(game)
    with pytest.raises(Refused, match="too late"):
        take_back(game, game.open_session.key, 2, "On appeal", gm)
    holder = award(ties.get(stage=2))
    assert game.honours.get(title="Vase winners").club == holder
    assert game.entries.get(reason="Prize due after a ruling", club=holder).amount == 70
    assert audit(game).faults == []
