from collections import Counter

import pytest

from engine.clubs import Shape
from engine.dice import Dice
from engine.manager.audit import audit
from engine.manager.season.leagues import SIZE_LIMITS
from engine.manager.settings import Settings
from engine.manager.team.bosman import bosman_level
from engine.names.clubs import club_identities
from engine.season.shape import plan_shape, present_sizes
from tests.engine.manager.season.games import make, paid, run


@pytest.mark.parametrize("clubs", [13, 16, 19, 20])
def test_more_than_twelve_clubs_meet_once_with_even_home_and_away_counts(clubs):
    game = make(divisions=1, clubs=clubs)
    fixtures = game.fixtures_of("division-1")
    assert len({frozenset(each.clubs) for each in fixtures}) == len(fixtures)
    assert len(fixtures) == clubs * (clubs - 1) // 2
    at_home = Counter(each.home for each in fixtures)
    assert {at_home[club] for club in game.clubs} == {(clubs - 1) // 2, clubs // 2}
    assert audit(game) == []


def test_tv_money_makes_up_for_the_return_matches():
    # 17 league matches and 5 in each cup's groups are 5 short of 32.
    assert set(paid(make(divisions=1, clubs=18), "TV money").values()) == {5 * 90}


def test_the_bosman_table_of_twelve_places_covers_twenty():
    levels = [bosman_level(place, 20, Settings().team) for place in range(1, 21)]
    assert (levels[0], levels[-1], levels) == (9, 13, sorted(levels))


def test_the_largest_game_has_a_town_for_every_club():
    names = club_identities(8 * 4 * 20, Dice("towns"))
    assert len({each.name.split()[0] for each in names}) == 640


@pytest.mark.slow
def test_mixed_sizes_play_a_season_and_swap_clubs():
    game = make(divisions=3, clubs=4)
    plan_shape(game, Shape(sizes=((20, 12, 15),)), SIZE_LIMITS)
    game = run(game, game.calendar[-1].number)
    assert [len(game.fixtures_of(each.key)) for each in game.divisions] == [190, 132, 105]
    before = {number: club.division for number, club in game.clubs.items()}
    game = run(game, game.calendar[-1].number)
    assert present_sizes(game) == ((20, 12, 15),)
    # Three go straight up and down between each two divisions, and one by a play-off.
    assert sum(club.division != before[club.number] for club in game.clubs.values()) == 16
    assert audit(game) == []
