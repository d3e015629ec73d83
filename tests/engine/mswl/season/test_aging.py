import pytest

from engine.mswl.clubs import APP, SBY
from engine.mswl.season.divisions import league_table
from engine.mswl.settings import CalendarSettings, CompetitionSettings, Settings, SquadSettings
from tests.engine.mswl.games import at, hire, paid, run, score, sign


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((1, 9, 0), (2, 7, 0, 0)),
        ((4, 7, 0), (5, 2, 0, 0)),
        ((4, 6, 0), None),
        ((SBY, 5, 1), (APP, 5, 1, 2)),
        ((APP, 5, 3), (1, 5, 0, 0)),
        ((APP, 4, 3), None),
        ((SBY, 0, 0), None),
    ],
)
def test_aging_the_grade_retirement_and_the_fitness_reset(before, after):
    game, club = at(11)
    age, skill, progress = before
    number = sign(game, club, age=age, skill=skill, progress=progress, fitness=-4).number
    p = run(game).clubs[1].player(number)
    assert (p and (p.age, p.skill, p.progress, p.fitness)) == after


def test_a_club_is_told_what_aging_cost_each_player():
    game, club = at(11)
    player = sign(game, club, age=2, skill=13)
    told = [each.text for each in run(game).journal.notices if each.player == player.number]
    assert told == [f"{player.name} goes from II/13 to III/10."]


def test_a_backroom_boy_retires_after_his_age_two_season():
    game, club = at(11)
    hire(game, club, "Coach", age=1)
    hire(game, club, "Physio", age=2)
    assert [(m.position, m.age) for m in run(game).clubs[1].staff] == [("Coach", 2)]


def test_unused_gpps_are_lost_and_each_nmr_costs_one_of_the_thirty():
    game, club = at(11)
    club.nmrs = 2
    game = run(game)
    assert [amount for _, amount in paid(game, currency="GPP")] == [-30, 28]
    assert game.clubs[1].nmrs == 0


def test_new_rules_take_effect_for_the_gpps_and_the_auctions():
    settings = Settings(
        squad=SquadSettings(gpps=20), calendar=CalendarSettings(close_season_lots=3)
    )
    game = run(at(11)[0], next_settings=settings)
    assert (game.clubs[1].balance("GPP"), len(game.lots)) == (20, 3)


def test_new_rules_leave_the_tables_of_the_season_that_is_ending():
    game, _ = at(11)
    score(game.fixtures_of("division-1")[0], 1, 0)
    game = run(game, next_settings=Settings(competitions=CompetitionSettings(win_points=2)))
    assert league_table(game, game.competition("division-1")).rows[0].points == 3


def test_a_player_at_a_non_league_club_loses_his_dps_but_keeps_his_ban_and_his_age():
    game, _ = at(11)
    club = next(each for each in game.clubs.values() if each.seat == "non-league")
    number = sign(game, club, age=3, dps=14, ban=1, deferred_ban=1, coached=1).number
    p = run(game).clubs[club.number].player(number)
    assert (p.age, p.ban, p.dps, p.deferred_ban, p.coached) == (3, 1, 0, 0, 0)
