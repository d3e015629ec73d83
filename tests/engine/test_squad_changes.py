import pytest

from engine.corrections import Figure
from engine.inputs import Size
from engine.manager.market.non_league import release
from engine.mswl.team.staff import convert
from engine.problems import Refused
from engine.reverting import revert_changes, revert_figure
from engine.rulebooks import RULEBOOKS
from engine.squad_changes import OUT_OF_THE_GAME, Edit, change_squads

manager = pytest.mark.parametrize("rulebook", ["manager"], indirect=True)
mswl = pytest.mark.parametrize("rulebook", ["mswl"], indirect=True)


@pytest.fixture(params=["mswl", "manager"])
def rulebook(request):
    return RULEBOOKS[request.param]


@pytest.fixture
def state(rulebook):
    return rulebook.new_game(Size(divisions=1, clubs=4), "seed")


def moves(players, place):
    return [Edit(number=player.number, place=place) for player in players]


def test_a_namesake_is_renamed_by_a_move_and_gets_his_name_back(rulebook, state):
    player = state.clubs[1].players[3]
    player.name = state.clubs[2].players[0].name = "David Jones"
    before = state.copy()
    changes = change_squads(rulebook, state, moves([player], 2))
    assert state.clubs[2].player(player.number).name == "David Jones II"
    revert_changes(rulebook, state, changes, {}, aged=False)
    assert state == before


def test_a_squad_cannot_be_emptied_but_two_can_change_places(rulebook, state):
    first, second = list(state.clubs[1].players), list(state.clubs[2].players)
    with pytest.raises(Refused, match="must keep at least"):
        change_squads(rulebook, state.copy(), moves(first, OUT_OF_THE_GAME))
    change_squads(rulebook, state, moves(first, 2) + moves(second, 1))
    assert (state.clubs[1].players, state.clubs[2].players) == (second, first)


@mswl
def test_a_full_squad_takes_a_backroom_boy_but_no_player(rulebook, state):
    club = state.clubs[1]
    while len(club.players) < state.settings.squad.most_players:
        club.sign(state.new_player("Df", 1, 5))
    cells = {"name": "Ted Tester", "position": "Df", "age": "II", "skill": "7"}
    with pytest.raises(Refused, match="may have at most"):
        change_squads(rulebook, state.copy(), [Edit(place=1, values=cells)])
    change_squads(rulebook, state, [Edit(place=1, values=cells | {"position": "Physio"})])
    assert club.staff[-1].name == "Ted Tester"


@manager
def test_a_captain_loses_the_post_by_moving_and_gets_it_back(rulebook, state):
    club = state.clubs[1]
    club.captain = number = club.players[0].number
    changes = change_squads(rulebook, state, moves(club.players[:1], 2))
    assert club.captain is None
    revert_changes(rulebook, state, changes, {}, aged=False)
    assert club.captain == number


@manager
def test_a_released_player_can_be_moved_from_the_non_league_and_back(rulebook, state):
    release(state, state.clubs[1], player := state.clubs[1].players[0])
    before = state.copy()
    changes = change_squads(rulebook, state, moves([player], 1))
    assert (state.clubs[1].players[0], player.released_by) == (player, None)
    revert_changes(rulebook, state, changes, {}, aged=False)
    assert state == before


def test_a_move_is_not_taken_back_once_he_has_moved_on(rulebook, state):
    player = state.clubs[1].players[3]
    changes = change_squads(rulebook, state, moves([player], 2))
    change_squads(rulebook, state, moves([player], 3))
    with pytest.raises(Refused, match=f"has moved to {state.clubs[3].name} since"):
        revert_changes(rulebook, state, changes, {}, aged=False)


@mswl
def test_a_players_age_is_not_taken_back_from_the_backroom_boy_he_became(rulebook, state):
    changes = change_squads(rulebook, state, [Edit(number=1, values={"age": 5})])
    convert(state, state.clubs[1], 1, "Coach")
    with pytest.raises(Refused, match="has stopped playing since"):
        revert_changes(rulebook, state, changes, {}, aged=False)


def test_a_retirement_is_not_taken_back_after_aging(rulebook, state):
    player = state.clubs[1].players[3]
    changes = change_squads(rulebook, state, moves([player], OUT_OF_THE_GAME))
    with pytest.raises(Refused, match="have aged since"):
        revert_changes(rulebook, state, changes, {player.number: player}, aged=True)


@pytest.mark.parametrize(
    ("lasts", "now", "aged", "expected"),
    [
        ("always", 12, False, 8),
        ("always", 13, True, 9),
        ("always", 3, False, 2),
        ("until aging", 13, False, 9),
        ("until aging", 12, True, 12),
        ("until it changes", 12, False, 8),
        ("until it changes", 13, False, 13),
    ],
)
def test_taking_back_a_change_from_8_to_12_keeps_later_play(lasts, now, aged, expected):
    player = RULEBOOKS["mswl"].Player(number=1, name="Pike", position="Df", age=2, skill=now)
    changed = revert_figure(player, Figure("skill", "SL", range(2, 18), lasts), 8, 12, aged=aged)
    assert (player.skill, changed) == (expected, expected != now)
