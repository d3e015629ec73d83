from collections import Counter

import pytest

from engine.dice import Dice
from engine.mswl.season import cups
from engine.mswl.season.awards import award_prizes
from engine.mswl.season.calendar import CUP_NAMES
from engine.mswl.settings import CompetitionSettings, Settings
from tests.engine.mswl.games import new, score


def scored_season(divisions, clubs, **competitions):
    """The calendar alone, with made-up scores and a draw wherever one is allowed."""
    game, dice = new(divisions, clubs), Dice("scores")
    game.settings = Settings(competitions=CompetitionSettings(**competitions))
    for session in game.calendar[:10]:
        game.session = session
        for fixture in game.fixtures_in(session.number):
            level = fixture.decider == "none"
            score(fixture, *([dice.between(0, 3)] * 2 if level else dice.shuffled([0, 1])))
        cups.order_replays(game)
        cups.make_draws(game, str(session.number))
    return game


@pytest.fixture(scope="module")
def full():
    return scored_season(3, 10)


def test_the_full_size_calendar_is_table_15_1(full):
    def rounds(key):
        return sorted({(f.session, f.round.split(", ")[-1]) for f in full.fixtures_of(key)})

    r1, r2, q, s, f = "Round 1", "Round 2", "Quarter-final", "Semi-final", "Final"
    assert rounds("division-3") == sorted((2 + n // 2, f"Round {n + 1}") for n in range(18))
    early = [name + replay for name in (r1, r2, q) for replay in ("", " replay")]
    assert rounds("fa-cup") == [*enumerate(early, 1), (8, s), (10, f)]
    assert rounds("fa-shield") == [(3, r1), (6, q), (8, s), (10, f)]
    groups = [(1, "match 1"), (1, "match 2"), (2, "match 3")]
    assert rounds("alan-parr-cup") == [*groups, (4, r2), (5, q), (7, s), (9, f)]
    assert rounds("youth-cup") == [(6, r1), (7, r2), (8, q), (9, s), (10, f)]


def test_grounds_and_deciders(full):
    def terms(key):
        return {f.session: (f.neutral, f.decider) for f in full.fixtures_of(key)}

    level, home, neutral = (False, "none"), (False, "extra-time"), (True, "extra-time")
    assert list(terms("fa-cup").values()) == [level, home] * 3 + [neutral] * 2
    assert list(terms("fa-shield").values()) == [home] * 3 + [neutral]
    assert list(terms("alan-parr-cup").values()) == [(True, "none")] * 2 + [home] * 4
    assert set(terms("youth-cup").values()) == {(True, "shootout")}


def test_a_replay_is_at_the_other_ground_and_its_sixteen_losers_enter_the_shield(full):
    ties, replays = full.fixtures_of("fa-cup")[:16], full.fixtures_of("fa-cup")[16:32]
    assert [f.clubs for f in replays] == [f.clubs[::-1] for f in ties]
    shield = {club for f in full.fixtures_of("fa-shield") for club in f.clubs}
    assert shield == {f.opponent(f.winner) for f in replays}


def test_alan_parr_winners_are_at_home_to_another_groups_runner_up(full):
    groups = full.competition("alan-parr-cup").groups
    assert [len(clubs) for clubs in groups.values()] == [4] * 8
    seed = full.parr_seeding.index
    for tie in (f for f in full.fixtures_of("alan-parr-cup") if f.stage):
        assert seed(tie.home) < seed(tie.away) < 16
        if tie.stage == 1:
            assert seed(tie.home) < 8 <= seed(tie.away)
            assert not any(set(tie.clubs) <= set(clubs) for clubs in groups.values())


def test_winning_a_group_of_three_outright_seeds_above_dropping_points_in_one_of_four():
    game = new(1, 5)
    four, three = game.competition("alan-parr-cup").groups.values()
    for fixture in game.fixtures_of("alan-parr-cup"):
        wins = {four[0], three[0]} & set(fixture.clubs) if four[1] not in fixture.clubs else ()
        score(fixture, *(int(club in wins) for club in fixture.clubs))
    cups.make_draws(game, "seed")
    # 6 points from two matches, against 7 from three.
    assert game.parr_seeding[:2] == [three[0], four[0]]


def test_prize_money():
    game = scored_season(3, 10)
    for club in game.clubs.values():
        club.seat = "manager"
    award_prizes(game)
    prizes = [e.amount for e in game.journal.entries if e.reason.startswith("Prize")]
    assert prizes[:9] == [500, 300, 150, 300, 200, 100, 200, 100, 50]
    assert prizes[9:] == [400, 250, 200, 200, 200, 75, 250, 150, 75, 75, 150, 75]


@pytest.mark.parametrize(
    "clubs", [*range(4, 13), *(pytest.param(n, marks=pytest.mark.slow) for n in range(13, 21))]
)
@pytest.mark.parametrize("divisions", range(1, 5))
def test_every_size_finishes_every_competition_by_session_10(divisions, clubs):
    game = scored_season(divisions, clubs)
    assert all(fixture.result for fixture in game.fixtures)
    assert all(cups.best_finishes(game, cup) for cup in CUP_NAMES)
    assert max(Counter((f.session, c) for f in game.fixtures for c in f.clubs).values()) <= 5


@pytest.mark.parametrize("qualifiers", [1, 3])
@pytest.mark.parametrize(("divisions", "clubs", "groups"), [(1, 4, 2), (1, 7, 3), (4, 12, 13)])
def test_the_qualifiers_from_each_group_are_a_setting(divisions, clubs, groups, qualifiers):
    game = scored_season(divisions, clubs, parr_qualifiers=qualifiers)
    ties = [fixture for fixture in game.fixtures_of("alan-parr-cup") if fixture.stage]
    assert len({club for tie in ties for club in tie.clubs}) == groups * qualifiers
    assert (ties[-1].round, ties[-1].session) == ("Final", 9)
    assert all(tie.result for tie in ties)
