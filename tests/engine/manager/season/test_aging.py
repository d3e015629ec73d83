from dataclasses import replace

import pytest

from engine.manager.clubs import Player
from engine.manager.season.aging import aged_otf, aging_loss
from engine.manager.season.settings import SeasonSettings
from engine.manager.settings import Settings
from tests.engine.manager.season.games import make, news, paid, run

RULES = SeasonSettings()


def test_the_aging_table_by_the_age_just_played():
    assert [aging_loss(age, 20, RULES) for age in range(9)] == [0, 2, 2, 3, 3, 4, 4, 5, 5]


@pytest.mark.parametrize(
    ("age", "skill", "loss"), [(1, 14, 1), (1, 15, 2), (3, 23, 3), (3, 28, 7), (0, 30, 0)]
)
def test_aging_rounds_to_the_nearest_level_and_takes_half_of_any_above_23(age, skill, loss):
    assert aging_loss(age, skill, RULES) == loss


def test_table_13_ages_otf():
    assert [aged_otf(otf, RULES) for otf in range(1, 11)] == [1, 1, 2, 3, 4, 4, 5, 6, 6, 7]


@pytest.fixture
def game():
    """Four clubs, with the awards open."""
    return run(make(divisions=1, clubs=4), 8)


@pytest.mark.parametrize(
    ("before", "after"),
    [((9, 23), None), ((8, 12), (9, 9)), ((8, 11), None), ((0, 3), (1, 3)), ((3, 4), None)],
)
def test_players_retire_after_age_9_or_with_sl_below_their_age_in_the_pool_too(game, before, after):
    age, skill = before
    signed = game.clubs[1].players[0]
    signed.age, signed.skill = before
    free = Player(number=999, name="Al Free", nationality="", position="DF", age=age, skill=skill)
    game.free_players.append(free)
    game = run(game, 9)
    left = {player.number: (player.age, player.skill) for player in game.everyone()}
    departed = [player.number for player in game.journal.departed]
    for player in (signed, free):
        assert left.get(player.number) == after
        assert (player.number in departed) == (after is None)
    assert any(signed.name in text for text in news(game, "Retirements")) == (after is None)


def test_a_club_whose_captain_retires_has_none(game):
    club = game.clubs[1]
    club.captain, club.players[0].age = club.players[0].number, 9
    assert run(game, 9).clubs[1].captain is None


def test_new_season_setup_rests_players_and_clears_everything_but_bans(game):
    club = game.clubs[1]
    club.otf, club.morale = 7, 0.9
    hurt, fit = club.players[:2]
    hurt.endurance, hurt.dps, hurt.ban, hurt.embargo, hurt.points_used = -200, 24, 2, 6, 7
    hurt.former_clubs, fit.endurance = [2], 10
    game = run(game, 9)
    club = game.clubs[1]
    hurt, fit = club.players[:2]
    assert (hurt.endurance, fit.endurance, hurt.ban) == (-40, 100, 2)
    assert (hurt.dps, hurt.embargo, hurt.points_used, hurt.former_clubs) == (0, 0, 0, [])
    assert (club.otf, club.morale) == (5, 0.5)
    assert (game.season, game.session.kind, game.transfers_open) == (2, "preseason", True)
    assert {(fixture.season, fixture.result) for fixture in game.fixtures} == {(2, None)}
    assert {(t.season, row.played) for t in game.journal.tables for row in t.rows} == {(2, 0)}


def test_next_seasons_settings_take_effect_only_when_it_starts():
    settings = Settings(season=replace(RULES, free_cps=5))
    game = run(make(divisions=1, clubs=4), 8, next_settings=settings)
    assert game.settings == Settings()
    game = run(game, 9, next_settings=settings)
    assert (game.settings, paid(game, "Free CPs")[1]) == (settings, 5)


def test_clubs_and_players_are_brought_within_next_seasons_lower_limits(game):
    old = Settings()
    settings = Settings(
        match=replace(old.match, most_otf=2),
        season=replace(old.season, most_morale_bonus=0.05),
        team=replace(old.team, most_endurance=80, most_cash=500, most_cps=1),
    )
    club = run(game, 9, next_settings=settings).clubs[1]
    assert (club.otf, club.morale_bonus, club.players[0].endurance) == (2, 0.05, 80)
    assert (club.cash, club.balance("CP")) == (500, 1)
