from itertools import combinations, pairwise

import pytest

from engine.season.fixtures import group_name, home_and_away, round_robin

SIZES = range(2, 13)


@pytest.mark.parametrize("size", SIZES)
def test_every_club_meets_every_other_once_and_plays_at_most_once_a_round(size):
    rounds = round_robin(range(size))
    assert len(rounds) == (size if size % 2 else size - 1)
    met = sorted(tuple(sorted(pair)) for pairs in rounds for pair in pairs)
    assert met == list(combinations(range(size), 2))
    for pairs in rounds:
        assert len({club for pair in pairs for club in pair}) == 2 * len(pairs)


@pytest.mark.parametrize("size", SIZES)
def test_home_and_away_alternate_with_at_most_one_repeat(size):
    for club in range(size):
        venues = [pair[0] == club for r in round_robin(range(size)) for pair in r if club in pair]
        assert sum(a == b for a, b in pairwise(venues)) <= 1


def test_each_pair_meets_once_at_each_ground():
    pairs = [pair for pairs in home_and_away(range(10)) for pair in pairs]
    assert len(pairs) == len(set(pairs)) == 90


def test_groups_run_past_z():
    assert [group_name(index) for index in (0, 25, 26, 27)] == ["A", "Z", "AA", "AB"]
