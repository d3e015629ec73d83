import pytest

from engine.mswl.team.staff import convert
from engine.problems import Refused
from tests.engine.mswl.games import at, hire, run, sign, suggested


def test_a_player_of_age_five_becomes_an_age_one_backroom_boy_even_after_the_deadline():
    game, club = at(10)
    player = sign(game, club, age=5)
    convert(game, club, player.number, "Physio")
    assert club.player(player.number) is None
    assert [(m.name, m.position, m.age) for m in club.staff] == [(player.name, "Physio", 1)]


@pytest.mark.parametrize(
    ("session", "age", "others", "role", "why"),
    [
        (3, 4, 20, "Coach", "age V or more"),
        (11, 5, 20, "Coach", "until aging"),
        (3, 5, 17, "Coach", "at least 18"),
        (3, 5, 20, "Chef", "must be one of"),
    ],
)
def test_what_stops_a_conversion(session, age, others, role, why):
    game, club = at(session)
    club.players = club.players[:others]
    with pytest.raises(Refused, match=why):
        convert(game, club, sign(game, club, age=age).number, role)
    assert club.staff == []


def test_the_groundsman_and_physio_go_into_the_match():
    game, club = at(2, "division-1")
    hire(game, club, "Groundsman")
    hire(game, club, "Physio")
    match = run(game, suggested(game)).journal.played[0].match
    assert (sum(match.home.home_levels.values()), match.home.physio) == (9, True)
    assert (match.away.home_levels, match.away.physio) == ({}, False)
