import pytest

from engine.mswl import rulebook
from engine.mswl.season.income import outlook, pay_income
from engine.mswl.team.computer.squad import computer_roster_moves
from engine.mswl.team.staff import convert
from engine.problems import Refused
from engine.setting_paths import replace_settings
from tests.engine.mswl.games import hire, new, paid, sign

ROLE = "Marketing Manager"


def game_with(on, **size):
    game = new(**size).copy()
    game.settings = replace_settings(game.settings, {"optional.marketing_manager": on})
    return game, game.clubs[1]


@pytest.mark.parametrize("hired", [1, 2])
def test_one_marketing_manager_adds_a_fifth_to_session_income(hired):
    game, club = game_with(True)
    for _ in range(hired):
        hire(game, club, ROLE)
    pay_income(game, club)
    assert paid(game) == [("Division 1 income", 95), ("Marketing Manager: 20% more income", 19)]
    assert sum(each.amount for each in outlook(game, 1)) == 10 * (95 + 19)


def test_with_the_rule_off_he_stays_and_adds_nothing_and_no_other_is_made():
    game, club = game_with(False)
    hire(game, club, ROLE)
    pay_income(game, club)
    assert paid(game) == [("Division 1 income", 95)]
    assert rulebook.audit(game) == []
    with pytest.raises(Refused, match=r"Physio, Youth Coach\.$"):
        convert(game, club, sign(game, club, age=5).number, ROLE)


@pytest.mark.parametrize(("on", "third"), [(True, ROLE), (False, "Youth Coach")])
def test_the_computer_makes_one_after_its_coaches(on, third):
    game, club = game_with(on, seat="computer")
    hire(game, club, "Youth Coach")
    hire(game, club, "Coach")
    sign(game, club, "Gk", age=2, skill=12)
    sign(game, club, "Gk", age=5, skill=2)
    computer_roster_moves(game)
    assert [member.position for member in club.staff] == ["Youth Coach", "Coach", third]
