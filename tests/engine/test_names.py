from itertools import combinations

from engine.dice import Dice
from engine.names.clubs import club_identities
from engine.names.people import PLAYER_NAMES, player_name


def test_player_names_never_repeat_and_fit_the_managers_limit_of_19():
    names = [player_name(serial)[0] for serial in range(2 * PLAYER_NAMES)]
    assert len(set(names)) == len(names) > 40_000
    assert [name for name in names if len(name) > 19] == []


def test_no_two_clubs_share_a_town():
    towns = {names.name.split()[0] for names in club_identities(600, Dice("towns"))}
    assert len(towns) == 600
    assert [town for town in towns if "sss" in town or "gss" in town] == []


def test_no_two_squads_of_a_game_have_much_the_same_surnames():
    squads = [{player_name(21 * club + n)[0].split()[-1] for n in range(21)} for club in range(72)]
    assert max(len(one & other) for one, other in combinations(squads, 2)) <= 8
